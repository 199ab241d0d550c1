/** The courses. Every place is [metres along the river, metres left of its middle]. */

import { disc, lerp, type Motion, type Setup, type Shape, smoothstep } from "fieldhouse/rules";
import type { CourseId } from "../card.ts";
import { createRiver, type Place, pointAt, type Reach, type River } from "./river.ts";

export interface Rock {
  along: number;
  solid: { shape: Shape; mass: number };
  motion: Motion;
}

export interface Course {
  river: River;
  /** In order. */
  gates: readonly Place[];
  gateWidth: number;
  rocks: readonly Rock[];
  /** Where each log starts. */
  logs: readonly Place[];
  finish: number;
}

interface Plan {
  /** From the start line to the finish line. */
  reaches: Reach[];
  gateWidth: number;
  gates: [along: number, across: number][];
  rocks: [along: number, across: number, radius: number][];
  logs: [along: number, across: number][];
}

/** Where the start line is. There is still water behind it, and past the finish. */
export const START = 60;
const LEAD_IN: Reach = { metres: START, bend: 0, width: 28, current: 0 };
const RUN_OUT: Reach = { metres: 160, bend: 0, width: 30, current: 0 };
const ROCK_SIDES = 9;

function build({ reaches, gateWidth, gates, rocks, logs }: Plan): Course {
  const river = createRiver([LEAD_IN, ...reaches, RUN_OUT]);
  const place = ([along, across]: number[]): Place => ({ along: START + along, across });
  return {
    river,
    gateWidth,
    gates: gates.map(place),
    logs: logs.map(place),
    rocks: rocks.map(([along, across, radius]) => ({
      along: START + along,
      solid: { shape: disc(radius, ROCK_SIDES), mass: Infinity },
      motion: { ...pointAt(river, place([along, across])), vx: 0, vy: 0 },
    })),
    finish: reaches.reduce((sum, { metres }) => sum + metres, START),
  };
}

export const COURSES: Readonly<Record<CourseId, Course>> = {
  willow: build({
    reaches: [
      { metres: 90, bend: 0, width: 28, current: 0.3 },
      { metres: 90, bend: -45, width: 28, current: 0.5 },
      { metres: 110, bend: 70, width: 26, current: 0.6 },
      { metres: 50, bend: 0, width: 22, current: 1 },
      { metres: 80, bend: -50, width: 28, current: 0.5 },
      { metres: 30, bend: 0, width: 28, current: 0.3 },
    ],
    gateWidth: 11,
    gates: [[70, 0], [125, -4], [170, -5], [225, 6], [285, 3], [345, -4], [415, 5]],
    rocks: [[115, 8, 1.6], [190, -8, 1.8], [262, -6.5, 1.4], [350, 7, 1.8], [358, 10, 1.2]],
    logs: [[160, 5], [265, 6], [355, -7]],
  }),
  canyon: build({
    reaches: [
      { metres: 60, bend: 0, width: 28, current: 0.5 },
      { metres: 90, bend: 65, width: 25, current: 1 },
      { metres: 60, bend: 0, width: 20, current: 2 },
      { metres: 120, bend: -105, width: 26, current: 1 },
      { metres: 70, bend: 0, width: 30, current: 0.8, sideStream: 0.7 },
      { metres: 100, bend: 85, width: 24, current: 1.2 },
      { metres: 90, bend: -35, width: 21, current: 2.2 },
      { metres: 40, bend: 0, width: 28, current: 0.8 },
    ],
    gateWidth: 12,
    gates: [[55, 0], [125, 3], [200, 0], [275, -4], [360, 4], [440, 2], [510, -2], [585, 0]],
    rocks: [
      [92, -6, 2],
      [168, -5.5, 1.4],
      [236, 5, 2.2],
      [305, 7, 1.6],
      [345, -4, 2.6],
      [385, -4.5, 1.8],
      [398, 11, 1.5],
      [478, 7, 1.6],
      [548, -7, 1.4],
      [556, 6, 1.5],
    ],
    logs: [[215, -5], [370, -9], [455, -4]],
  }),
  frost: build({
    reaches: [
      { metres: 60, bend: 0, width: 28, current: 0.6 },
      { metres: 70, bend: -50, width: 25, current: 0.9 },
      { metres: 130, bend: 150, width: 26, current: 0.9 },
      { metres: 70, bend: 0, width: 28, current: 0.8, sideStream: -1 },
      { metres: 140, bend: -165, width: 26, current: 1.1 },
      { metres: 70, bend: 0, width: 28, current: 0.8, sideStream: 1 },
      { metres: 70, bend: 70, width: 22, current: 1.5 },
      { metres: 70, bend: -45, width: 22, current: 1.5 },
      { metres: 40, bend: 0, width: 28, current: 0.8 },
    ],
    gateWidth: 12,
    gates: [
      [55, 0],
      [115, -2],
      [185, 4],
      [250, 2],
      [315, -2],
      [395, -4],
      [460, -1],
      [525, 3],
      [595, 1],
      [665, -1],
    ],
    rocks: [
      [150, -7, 1.8],
      [218, -5, 2],
      [290, -8.5, 1.8],
      [360, 5, 2.2],
      [430, 5.5, 1.6],
      [500, 9.5, 1.8],
      [560, -5.5, 1.5],
      [632, 7, 1.4],
    ],
    logs: [[130, 5], [265, 8], [330, -6], [410, -7], [475, -8], [600, -5]],
  }),
};

/** Null in solo practice, which is on open water. */
export function courseOf({ options }: Setup): Course | null {
  return options.mode === "practice" ? null : COURSES[options.course as CourseId];
}

/** How far left of the middle the fairway is: the line through every gate, clear of every rock. */
export function fairwayAt({ gates }: Course, along: number): number {
  const next = gates.findIndex((gate) => gate.along > along);
  if (next <= 0) return gates.at(next)!.across;
  const from = gates[next - 1];
  const to = gates[next];
  return lerp(from.across, to.across, smoothstep(from.along, to.along, along));
}
