import type { Sound } from "fieldhouse/view";

export const SPLASH: Sound = {
  frequency: 420,
  volume: 0.5,
  attack: 0.03,
  sustain: 0.08,
  release: 0.35,
  shape: "noise",
  noise: 9,
  slide: -1,
  filter: -1500,
};

/** Its pitch rises with the crew's swing. */
export const TOGETHER: Sound = { frequency: 440, volume: 0.5, release: 0.22, shape: "triangle" };

export const KNOCK: Sound = {
  frequency: 150,
  release: 0.14,
  slide: -2,
  noise: 0.6,
  shape: "saw",
  filter: -500,
};

export const GATE: Sound = {
  frequency: 660,
  volume: 0.6,
  sustain: 0.12,
  release: 0.25,
  pitchJump: 330,
  pitchJumpTime: 0.08,
};

export const MISS: Sound = {
  frequency: 160,
  volume: 0.7,
  sustain: 0.25,
  release: 0.15,
  shape: "saw",
  slide: -0.4,
};

/** Water along the hull: long, with soft ends, so that one overlaps the next. */
export const WASH: Sound = {
  frequency: 500,
  volume: 0.14,
  attack: 1,
  sustain: 0.5,
  release: 1,
  shape: "noise",
  noise: 12,
  filter: -800,
};
