import type { Sound } from "fieldhouse/view";

export const BOING: Sound = {
  frequency: 150,
  volume: 0.8,
  sustain: 0.04,
  release: 0.24,
  slide: 1.6,
  modulation: 9,
  shape: "saw",
  filter: -400,
};
export const LAUNCH: Sound = {
  frequency: 190,
  volume: 0.7,
  sustain: 0.16,
  release: 0.34,
  shape: "triangle",
  slide: 4.5,
};
/** Played higher at each notch of the charge, like a winch. */
export const RATCHET: Sound = {
  frequency: 390,
  volume: 0.6,
  sustain: 0.012,
  release: 0.04,
  shape: "triangle",
};
export const CHARGED: Sound = { frequency: 1047, volume: 0.45, sustain: 0.03, release: 0.2 };
/** It shimmers for about as long as the window is open. */
export const WINDOW: Sound = {
  frequency: 1568,
  volume: 0.35,
  sustain: 0.22,
  release: 0.08,
  repeatTime: 0.04,
  tremolo: 0.5,
};
export const FIZZLE: Sound = {
  frequency: 440,
  volume: 0.5,
  sustain: 0.05,
  release: 0.18,
  shape: "triangle",
  slide: -2.5,
};
export const THUD: Sound = {
  frequency: 160,
  volume: 0.6,
  sustain: 0.01,
  release: 0.07,
  slide: -1,
  shape: "saw",
  filter: -450,
};
export const STEP: Sound = {
  frequency: 440,
  volume: 0.55,
  sustain: 0.05,
  release: 0.2,
  shape: "saw",
  filter: -1800,
};
export const SCRATCH: Sound = {
  frequency: 240,
  volume: 0.6,
  sustain: 0.14,
  release: 0.18,
  shape: "saw",
  slide: -1.2,
  noise: 0.6,
};
export const CHIME: Sound = {
  frequency: 988,
  volume: 0.5,
  sustain: 0.08,
  release: 0.25,
  pitchJump: 330,
  pitchJumpTime: 0.06,
};
/** Played higher for each step of the multiplier. */
export const STEP_UP: Sound = {
  frequency: 523,
  volume: 0.4,
  sustain: 0.1,
  release: 0.12,
  shape: "triangle",
  pitchJump: 523,
  pitchJumpTime: 0.06,
};
export const CLANG: Sound = {
  frequency: 170,
  volume: 0.7,
  sustain: 0.02,
  release: 0.35,
  shape: "tan",
  modulation: 40,
  filter: -1500,
};
export const FLOP: Sound = {
  frequency: 233,
  volume: 0.6,
  sustain: 0.55,
  release: 0.35,
  shape: "saw",
  pitchJump: -24,
  pitchJumpTime: 0.2,
  repeatTime: 0.21,
  filter: -700,
};
export const POPPER: Sound = {
  frequency: 700,
  volume: 0.25,
  sustain: 0.01,
  release: 0.09,
  shape: "noise",
  noise: 6,
};

export const KICK: Sound = {
  frequency: 165,
  volume: 0.8,
  sustain: 0.03,
  release: 0.12,
  slide: -1.3,
  shapeCurve: 0.4,
};
export const HAT: Sound = {
  frequency: 3000,
  volume: 0.16,
  release: 0.04,
  shape: "noise",
  noise: 20,
  filter: 3000,
};
export const CLAP: Sound = {
  frequency: 900,
  volume: 0.3,
  sustain: 0.01,
  release: 0.1,
  shape: "noise",
  noise: 14,
};
export const BASS: Sound = {
  frequency: 110,
  volume: 0.5,
  sustain: 0.09,
  release: 0.09,
  shape: "saw",
  filter: -450,
};
export const TUBA: Sound = {
  frequency: 110,
  volume: 0.25,
  attack: 0.015,
  sustain: 0.09,
  release: 0.1,
  shape: "saw",
  filter: -300,
};
export const ORGAN: Sound = {
  frequency: 440,
  volume: 0.16,
  attack: 0.01,
  sustain: 0.07,
  release: 0.1,
  shape: "triangle",
};
