import type { Sound } from "fieldhouse/view";

export const CRACK: Sound = {
  frequency: 1150,
  volume: 3,
  sustain: 0.012,
  release: 0.09,
  slide: -22,
  noise: 1.4,
  shape: "triangle",
  delay: 0.09,
};

export const MITT: Sound = {
  frequency: 260,
  volume: 0.9,
  sustain: 0.012,
  release: 0.08,
  slide: -4,
  noise: 3,
  filter: -1500,
  shape: "saw",
};

export const WHOOSH: Sound = {
  frequency: 520,
  volume: 0.28,
  attack: 0.07,
  release: 0.12,
  slide: 6,
  shape: "noise",
  noise: 12,
  filter: 700,
};

export const BOUNCE: Sound = {
  frequency: 190,
  volume: 0.5,
  release: 0.09,
  slide: -2,
  noise: 1,
  shape: "saw",
  filter: -450,
};
export const ROCKET: Sound = {
  frequency: 70,
  volume: 0.7,
  release: 0.5,
  noise: 9,
  filter: -700,
  shape: "saw",
};

/** The umpire: two notes that rise for a strike, two that fall for an out, and one for a ball. */
export const STRIKE: Sound = {
  frequency: 330,
  volume: 0.75,
  sustain: 0.13,
  release: 0.12,
  shape: "triangle",
  pitchJump: 165,
  pitchJumpTime: 0.07,
};
export const OUT: Sound = { ...STRIKE, frequency: 495, pitchJump: -165 };
export const BALL: Sound = {
  frequency: 262,
  volume: 0.45,
  sustain: 0.07,
  shape: "saw",
  filter: -600,
};

/** The murmur of the stands: long, with soft ends, so that one overlaps the next. */
export const MURMUR: Sound = {
  frequency: 500,
  volume: 0.16,
  attack: 1.2,
  sustain: 0.8,
  release: 1.2,
  shape: "noise",
  noise: 12,
  filter: -450,
};

export const ORGAN: Sound = {
  frequency: 392,
  volume: 0.7,
  attack: 0.01,
  sustain: 0.11,
  release: 0.09,
  shape: "saw",
  filter: -1300,
  delay: 0.05,
};

/** For the organ: semitones above its own note, one to a beat. Null is a rest. */
export type Tune = readonly (number | null)[];
export const BEAT_SECONDS = 0.15;
export const TUNES = {
  change: [0, 4, 7, 9, null, 7, 4, null, 5, 2, 0],
  run: [0, 4, 7, 12],
  homeRun: [0, 0, 4, 7, null, 5, 5, 9, 12, null, 14, 11, 12, 12],
} satisfies Record<string, Tune>;
