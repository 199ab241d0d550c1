/** The sounds that every game shares. */

import type { Sound } from "./speaker.ts";

export const BEEP: Sound = { frequency: 520, sustain: 0.06, release: 0.1, shape: "triangle" };

export const WHISTLE: Sound = {
  frequency: 2300,
  volume: 0.35,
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

export const CROWD: Sound = {
  frequency: 900,
  volume: 0.5,
  attack: 0.25,
  sustain: 0.5,
  release: 1.2,
  shape: "noise",
  noise: 12,
  filter: -1100,
};
