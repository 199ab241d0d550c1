import type { Cheer } from "../../../shared/protocol/cup-view.ts";
import type { Sound } from "../../audio/synth.ts";

export const NOISE_SOUNDS: Record<Cheer["noise"], Sound> = {
  cheer: {
    frequency: 420,
    volume: 0.6,
    attack: 0.05,
    sustain: 0.16,
    release: 0.25,
    shape: "triangle",
    slide: 2.2,
    deltaSlide: -0.9,
    noise: 0.15,
  },
  clap: {
    frequency: 1500,
    volume: 0.7,
    sustain: 0.01,
    release: 0.07,
    shape: "noise",
    noise: 20,
    delay: 0.12,
    filter: 700,
  },
  horn: {
    frequency: 311,
    volume: 0.4,
    attack: 0.02,
    sustain: 0.3,
    release: 0.08,
    shape: "saw",
    filter: -2200,
  },
  drum: {
    frequency: 260,
    shape: "triangle",
    noise: 0.4,
    volume: 1,
    sustain: 0.02,
    release: 0.22,
    slide: -0.5,
    delay: 0.14,
  },
};

export const DRUM_ROLL: Sound = {
  frequency: 220,
  volume: 0.5,
  attack: 1.3,
  sustain: 0.4,
  release: 0.1,
  shape: "noise",
  noise: 8,
  repeatTime: 0.055,
  tremolo: 0.5,
  filter: -1600,
};
