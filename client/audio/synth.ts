import { ZZFX } from "zzfx";

/** A synthesised sound, by the names of ZzFX's parameters. Times are in seconds. */
export interface Sound {
  frequency: number;
  volume?: number;
  attack?: number;
  decay?: number;
  sustain?: number;
  sustainVolume?: number;
  release?: number;
  shape?: keyof typeof SHAPES;
  shapeCurve?: number;
  slide?: number;
  deltaSlide?: number;
  pitchJump?: number;
  pitchJumpTime?: number;
  repeatTime?: number;
  noise?: number;
  modulation?: number;
  bitCrush?: number;
  delay?: number;
  tremolo?: number;
  /** Hz: a high-pass filter when positive, a low-pass one when negative. */
  filter?: number;
}

const SHAPES = { sine: 0, triangle: 1, saw: 2, tan: 3, noise: 4 };

/** Mono, at `ZZFX.sampleRate`. A volume of 1 peaks at 0.3. */
export function samplesOf(sound: Sound): number[] {
  return ZZFX.buildSamples(
    sound.volume,
    0,
    sound.frequency,
    sound.attack,
    sound.sustain,
    sound.release,
    SHAPES[sound.shape ?? "sine"],
    sound.shapeCurve,
    sound.slide,
    sound.deltaSlide,
    sound.pitchJump,
    sound.pitchJumpTime,
    sound.repeatTime,
    sound.noise,
    sound.modulation,
    sound.bitCrush,
    sound.delay,
    sound.sustainVolume,
    sound.decay,
    sound.tremolo,
    sound.filter,
  );
}
