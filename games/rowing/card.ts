import { type Card, exactly, type Seating } from "fieldhouse/rules";
import { art, courseArt } from "./rules/art.ts";
import { controls } from "./rules/controls.ts";
import { type Input, input } from "./rules/input.ts";

const COURSES = [
  {
    id: "willow",
    label: "Willow Run",
    blurb: "A gentle slalom",
    art: courseArt("#62b552", "#1f9bc4", "#2f8f4e", "M0 72h22c40 0 36-40 70-40s36 22 76 16"),
  },
  {
    id: "canyon",
    label: "Ember Canyon",
    blurb: "Fast water, and rocks",
    art: courseArt(
      "#e38a4e",
      "#14949b",
      "#b44d35",
      "M0 72h22c30 0 18-48 46-48s16 52 44 52 22-40 56-46",
    ),
  },
  {
    id: "frost",
    label: "Frostwater",
    blurb: "Hairpins, logs and side streams",
    art: courseArt(
      "#dbe9f7",
      "#2468a8",
      "#2f7d69",
      "M0 72h26c36 0-12-52 28-52s2 62 40 62 -2-60 34-60h40",
    ),
  },
] as const;
export type CourseId = typeof COURSES[number]["id"];

const SEATING: Record<string, Seating> = {
  race: { sides: { min: 2, max: 4 }, perSide: exactly(2) },
  trial: { sides: exactly(1), perSide: exactly(2) },
  practice: { sides: exactly(1), perSide: exactly(1) },
};

export const card: Card<Input> = {
  id: "rowing",
  title: "Rowing",
  tagline: "One boat, a paddle each. Keep time!",
  art,
  options: {
    course: { label: "Course", choices: COURSES, voted: true },
    mode: {
      label: "Mode",
      choices: [
        { id: "race", label: "Race", blurb: "Up to four boats" },
        { id: "trial", label: "Time trial", blurb: "One crew against the clock" },
        { id: "practice", label: "Solo practice", blurb: "Both paddles, on open water" },
      ],
    },
  },
  versus: { mode: "race" },
  seating: ({ mode }) => SEATING[mode],
  boards: COURSES.map(({ id, label }) => ({
    id,
    label,
    unit: "ms",
    options: { course: id, mode: "trial" },
    ghost: true,
  })),
  input,
  timedAction: "y",
  controls,
};
