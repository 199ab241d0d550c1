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

export interface Voicing {
  volume?: number;
  /** 2 is an octave up. */
  pitch?: number;
  /** From −1 (left) to 1 (right). */
  pan?: number;
}

export interface Speaker {
  /** Declare each sound as a constant: its samples are built once. */
  play(sound: Sound, voicing?: Voicing): void;
}

const SHAPES = { sine: 0, triangle: 1, saw: 2, tan: 3, noise: 4 };
const built = new WeakMap<Sound, number[]>();

function build(sound: Sound): number[] {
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

// Browsers keep a page silent until its first gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => ZZFX.audioContext.resume(), { capture: true });
}

/** `masterVolume` is read at each sound, from 0 to 1. */
export function createSpeaker(masterVolume: () => number): Speaker {
  return {
    play(sound, { volume = 1, pitch = 1, pan = 0 } = {}) {
      if (masterVolume() === 0 || ZZFX.audioContext.state !== "running") return;
      if (!built.has(sound)) built.set(sound, build(sound));
      ZZFX.playSamples([built.get(sound)!], volume * masterVolume(), pitch, pan);
    },
  };
}
