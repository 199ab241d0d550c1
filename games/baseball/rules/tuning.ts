import { type Preset, tuningFrom, type TuningOf, type TuningTable } from "fieldhouse/rules";

export const tuning = {
  pitchSpeed: { value: 1, min: 0.5, max: 1.2, unit: "", meaning: "How fast pitches are" },
  pitchBreak: { value: 1, min: 0, max: 3, unit: "", meaning: "How much pitches bend" },
  wildness: {
    value: 0.165,
    min: 0,
    max: 0.4,
    unit: "m",
    meaning: "How far an ordinary pitch strays from its target",
  },
  tiring: { value: 1, min: 0, max: 4, unit: "", meaning: "How quickly pitchers tire" },
  pitchClock: { value: 12, min: 4, max: 60, unit: "s", meaning: "The time allowed for a pitch" },
  breather: {
    value: 1.3,
    min: 0,
    max: 4,
    unit: "s",
    meaning: "The batter's rest before each pitch",
  },
  swingWindow: {
    value: 0.1,
    min: 0.04,
    max: 0.2,
    unit: "s",
    meaning: "How early or late a swing can still touch the ball",
  },
  sweetSpot: { value: 1, min: 0.6, max: 3, unit: "", meaning: "How forgiving the bat is" },
  exitSpeed: {
    value: 45.4,
    min: 30,
    max: 60,
    unit: "m/s",
    meaning: "How hard an average batter's best hit leaves the bat",
  },
  gravity: { value: 9.81, min: 5, max: 15, unit: "m/s²", meaning: "The pull on a batted ball" },
  air: { value: 1, min: 0.3, max: 1.5, unit: "", meaning: "How thick the air is" },
  runSpeed: { value: 8.23, min: 6, max: 12, unit: "m/s", meaning: "An average runner's sprint" },
  fieldSpeed: { value: 8, min: 5, max: 12, unit: "m/s", meaning: "An average fielder's sprint" },
  throwSpeed: { value: 33, min: 22, max: 45, unit: "m/s", meaning: "An average fielder's throw" },
  errors: { value: 1, min: 0, max: 12, unit: "", meaning: "How often fielders slip up" },
} satisfies TuningTable;

export type Tuning = TuningOf<typeof tuning>;

export const DEFAULT_TUNING = tuningFrom<Tuning>(tuning);

export const presets: readonly Preset<Tuning>[] = [
  { name: "Back garden", values: { pitchSpeed: 0.65, swingWindow: 0.15, sweetSpot: 1.6 } },
  { name: "Slugfest", values: { exitSpeed: 52, sweetSpot: 1.8, air: 0.7 } },
  { name: "Plastic ball", values: { pitchSpeed: 0.7, pitchBreak: 3, air: 1.5, errors: 4 } },
  { name: "Butterfingers", values: { errors: 12, runSpeed: 10 } },
];
