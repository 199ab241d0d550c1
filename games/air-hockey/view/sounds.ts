import type { Sound } from "fieldhouse/view";

/** Mallet on puck. */
export const CLACK: Sound = {
  frequency: 620,
  volume: 1.7,
  release: 0.07,
  shape: "triangle",
  shapeCurve: 1.8,
  slide: -18,
  noise: 0.6,
  sustain: 0.008,
};

/** Puck on rail. */
export const KNOCK: Sound = {
  frequency: 420,
  release: 0.06,
  shape: "triangle",
  slide: -8,
  noise: 0.4,
  volume: 1.2,
};

/** A mallet setting off. */
export const SWISH: Sound = {
  frequency: 700,
  volume: 0.16,
  attack: 0.02,
  release: 0.12,
  shape: "noise",
  noise: 9,
  filter: 900,
};

/** The puck falling through the slot. */
export const RATTLE: Sound = {
  frequency: 170,
  sustain: 0.06,
  release: 0.2,
  shape: "saw",
  slide: -2,
  noise: 0.8,
  repeatTime: 0.06,
  tremolo: 0.7,
  filter: -700,
  volume: 0.8,
};
