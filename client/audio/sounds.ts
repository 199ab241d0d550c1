/** The sounds that every game shares. */

import type { Sound } from "./synth.ts";

export const BEEP: Sound = {
  frequency: 520,
  sustain: 0.06,
  release: 0.1,
  shape: "triangle",
  volume: 0.6,
};

export const WHISTLE: Sound = {
  frequency: 2300,
  volume: 0.45,
  attack: 0.01,
  sustain: 0.22,
  release: 0.06,
  repeatTime: 0.03,
  tremolo: 0.4,
};

export const FANFARE: Sound = {
  frequency: 392,
  volume: 0.8,
  attack: 0.01,
  sustain: 0.35,
  release: 0.4,
  shape: "triangle",
  pitchJump: 131,
  pitchJumpTime: 0.09,
  repeatTime: 0.13,
};

/** Two notes that fall: the answer to `FANFARE`. */
export const SETBACK: Sound = {
  frequency: 349,
  volume: 0.6,
  attack: 0.01,
  sustain: 0.3,
  release: 0.25,
  shape: "saw",
  pitchJump: -87,
  pitchJumpTime: 0.16,
  filter: -700,
};

export const CROWD: Sound = {
  frequency: 900,
  volume: 0.7,
  attack: 0.25,
  sustain: 0.5,
  release: 1.2,
  shape: "noise",
  noise: 12,
  filter: -1100,
};
