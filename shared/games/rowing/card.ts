import type { Card, Seating } from "../../sim/card.ts";
import { controls } from "./controls.ts";
import { type Input, input } from "./input.ts";

const COURSES = [
  { id: "willow", label: "Willow Run", blurb: "Wide and gentle" },
  { id: "canyon", label: "Ember Canyon", blurb: "Fast water, and rocks" },
  { id: "frost", label: "Frostwater", blurb: "Hairpins, logs and side streams" },
] as const;
export type CourseId = typeof COURSES[number]["id"];

const exactly = (count: number) => ({ min: count, max: count });

const SEATING: Record<string, Seating> = {
  race: { sides: { min: 2, max: 4 }, perSide: exactly(2) },
  trial: { sides: exactly(1), perSide: exactly(2) },
  practice: { sides: exactly(1), perSide: exactly(1) },
};

const art = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 100">
<path fill="#1f9bc4" d="M0 0h160v100H0z"/>
<path fill="#f0d9a0" d="M0 0h92C70 22 30 20 0 46zM160 100H84c26-8 52-22 76-50z"/>
<path fill="#2fa36b" d="M0 0h82C62 17 28 15 0 38zM160 100H98c22-8 42-20 62-40z"/>
<g fill="#1d7a50"><circle cx="14" cy="12" r="9"/><circle cx="33" cy="6" r="7"/>
<circle cx="148" cy="90" r="9"/></g>
<circle cx="120" cy="12" r="4" fill="#ffb627"/><circle cx="146" cy="42" r="4" fill="#ffb627"/>
<g transform="translate(82 52) rotate(-27)" stroke-linecap="round">
<path d="M-34-7-72-16M-34 7-72 16M-40 0h-22" stroke="#d8f6ff" stroke-width="3" opacity=".7"/>
<g fill="#d8f6ff"><circle cx="-13" cy="-27" r="6"/><circle cx="-13" cy="27" r="6"/></g>
<path d="M38 0C24-17-14-17-32-9V9C-14 17 24 17 38 0z" fill="#ff6b4a" stroke="#fff4dc"
 stroke-width="2.5"/>
<path d="M27 0C16-11-12-11-26-6V6C-12 11 16 11 27 0z" fill="#d9a35f"/>
<path d="M6-5-8-24M6 5-8 24" stroke="#fff4dc" stroke-width="2.5"/>
<path d="M-6-21-11-28M-6 21-11 28" stroke="#ffb627" stroke-width="6"/>
<g stroke="#0d1b2a"><circle cx="-3" cy="-6" r="6" fill="#ffd23f"/>
<circle cx="-3" cy="6" r="6" fill="#b592ff"/></g></g></svg>`;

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
