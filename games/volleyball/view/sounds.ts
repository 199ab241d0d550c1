import type { Sound } from "fieldhouse/view";
import type { Ball } from "../rules/state.ts";

const POCK: Sound = { frequency: 440, sustain: 0.015, release: 0.11, slide: -5, noise: 0.2 };
const THUD: Sound = {
  frequency: 120,
  sustain: 0.02,
  release: 0.14,
  slide: -1.5,
  noise: 0.6,
  shape: "saw",
  filter: -450,
  volume: 0.9,
};

/** By what the ball has met. */
export const KNOCKS: Record<Ball["last"], Sound> = {
  serve: POCK,
  lob: POCK,
  dig: { ...POCK, frequency: 290, slide: -3, shape: "triangle" },
  set: { frequency: 380, volume: 0.7, sustain: 0.04, release: 0.14, slide: 9, shape: "triangle" },
  smash: {
    frequency: 190,
    volume: 1.1,
    sustain: 0.05,
    release: 0.3,
    slide: -3,
    noise: 2,
    shape: "saw",
    filter: -1600,
  },
  head: { frequency: 240, volume: 0.8, sustain: 0.05, release: 0.2, slide: 4, modulation: 22 },
  net: { frequency: 160, volume: 0.4, release: 0.16, noise: 5, shape: "noise", filter: -900 },
  wall: { frequency: 620, volume: 0.4, release: 0.09, shape: "triangle" },
  prop: { frequency: 440, volume: 0.7, release: 0.25, shape: "triangle", modulation: 60 },
  floor: THUD,
};

export const SWISH: Sound = {
  frequency: 700,
  volume: 0.2,
  attack: 0.05,
  release: 0.09,
  shape: "noise",
  noise: 14,
  filter: 900,
};

export const HOP: Sound = { frequency: 230, volume: 0.3, sustain: 0.03, release: 0.1, slide: 12 };

/** The ball has grown too hot to hit. */
export const SIZZLE: Sound = {
  frequency: 800,
  volume: 0.3,
  attack: 0.03,
  sustain: 0.2,
  release: 0.35,
  shape: "noise",
  noise: 14,
  repeatTime: 0.05,
  tremolo: 0.4,
};
