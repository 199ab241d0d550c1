import { ZZFX } from "zzfx";
import { attempt, attemptAsync } from "../browser/optional.ts";
import { samplesOf, type Sound } from "./synth.ts";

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

/** Sounds that land together are turned down, where they would clip. Levels are in dB. */
const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.1 };

/** Without it the page is silent. */
const context = attempt(() => new AudioContext());
const buffers = new WeakMap<Sound, AudioBuffer>();

function bufferOf(sound: Sound): AudioBuffer {
  if (!buffers.has(sound)) {
    const samples = Float32Array.from(samplesOf(sound));
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: ZZFX.sampleRate });
    buffer.copyToChannel(samples, 0);
    buffers.set(sound, buffer);
  }
  return buffers.get(sound)!;
}

/**
 * An iPhone's silent switch mutes a page unless its sound is "playback". That stops other apps'
 * music, so a page that is turned down to nothing stays "ambient".
 */
function claimSpeakers(isAudible: boolean): void {
  const session = (navigator as { audioSession?: { type: string } }).audioSession;
  const type = isAudible ? "playback" : "ambient";
  if (session && session.type !== type) attempt(() => session.type = type);
}

// Browsers keep a page silent until its first gesture.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => attemptAsync(() => context?.resume()), { capture: true });
}

function connectSpeaker(context: AudioContext, masterVolume: () => number): Speaker {
  const limiter = new DynamicsCompressorNode(context, LIMITER);
  limiter.connect(context.destination);
  return {
    play(sound, { volume = 1, pitch = 1, pan = 0 } = {}) {
      claimSpeakers(masterVolume() > 0);
      // A gamepad's press counts as a gesture too, but has no event.
      if (context.state === "suspended" && navigator.userActivation?.isActive) {
        void attemptAsync(() => context.resume());
      }
      if (masterVolume() === 0 || context.state !== "running") return;
      const buffer = bufferOf(sound);
      const source = new AudioBufferSourceNode(context, { buffer, playbackRate: pitch });
      source
        .connect(new GainNode(context, { gain: volume * masterVolume() }))
        .connect(new StereoPannerNode(context, { pan }))
        .connect(limiter);
      source.start();
    },
  };
}

/** `masterVolume` is read at each sound, from 0 to 1. A sound that fails is only not heard. */
export function createSpeaker(masterVolume: () => number): Speaker {
  const speaker = context && attempt(() => connectSpeaker(context, masterVolume));
  return { play: (sound, voicing) => attempt(() => speaker?.play(sound, voicing)) };
}
