/** A match of rowing: its first state, and one tick of it. */

import {
  length,
  type Point,
  type Setup,
  sideCount,
  type Stick,
  TICK,
  type Tick,
  ticksIn,
} from "fieldhouse/rules";
import { moveAfloat } from "./collisions.ts";
import { type Course, courseOf, START } from "./courses.ts";
import { drift, driveHull, HULL } from "./hull.ts";
import { type Input, LEFT, type Paddle, PADDLES, RIGHT } from "./input.ts";
import { afloatAt, umpire } from "./race.ts";
import { acrossOf, flowAt, sectionAt } from "./river.ts";
import type { Afloat, Boat, State } from "./state.ts";
import { createRower, row } from "./stroke.ts";
import { crewPower, keepTime } from "./swing.ts";
import type { Tuning } from "./tuning.ts";

export const PRACTICE_SECONDS = 600;
const RACE_SECONDS = 360;
/** How long the others have once a boat has finished, and how long the last one celebrates. */
const STRAGGLER_SECONDS = 60;
const CELEBRATION_SECONDS = 3;
const LANE_METRES = 5;
const FIRST_SWING = 0.7;
/** How many accepted vectors are kept for the practice overlay. */
const TRAIL_LENGTH = 40;
/** A log lies still until a boat is this many metres away, so every crew meets it alike. */
const LOG_WAKE_RANGE = 45;
/** Each log lies at its own angle to the stream: this many radians more than the one before. */
const LOG_SKEW = 0.9;
const STILL: Point = { x: 0, y: 0 };

/** How far left of the river's middle a side starts, in lanes. */
export function laneOf(side: number, setup: Setup): number {
  return (sideCount(setup) - 1) / 2 - side;
}

function createBoat(side: number, setup: Setup, course: Course | null): Boat {
  const start = { along: START - HULL.halfWidth, across: laneOf(side, setup) * LANE_METRES };
  return {
    ...course ? afloatAt(course, start) : { x: 0, y: 0, angle: 0, vx: 0, vy: 0, spin: 0, along: 0 },
    rowers: PADDLES.map(() => createRower(course ? 0 : TRAIL_LENGTH)),
    swing: FIRST_SWING,
    gates: 0,
    misses: 0,
    penaltyMs: 0,
    finishMs: 0,
    callAt: 0,
    call: "none",
    headway: { metre: 0, tick: 0, strokes: 0 },
    bumps: 0,
  };
}

export function createState(setup: Setup): State {
  const course = courseOf(setup);
  return {
    boats: Array.from({ length: sideCount(setup) }, (_, side) => createBoat(side, setup, course)),
    logs: course?.logs.map((place, i) => ({ ...afloatAt(course, place), angle: i * LOG_SKEW })) ??
      [],
    ticksLeft: ticksIn(course ? RACE_SECONDS : PRACTICE_SECONDS),
    distance: 0,
  };
}

/** The paddle that a seat works. In practice the one seat works both. */
export function paddleOf(seat: number): Paddle {
  return PADDLES[seat % PADDLES.length];
}

export function stickOf(inputs: readonly Input[], side: number, paddle: Paddle): Stick {
  return inputs[side * PADDLES.length + paddle] ?? { x: inputs[0].x2, y: inputs[0].y2 };
}

/** The velocity of the water under a boat or a log. */
export function flowUnder(body: Afloat, course: Course | null, tuning: Tuning): Point {
  if (!course) return STILL;
  const section = sectionAt(course.river, body.along);
  const { x, y } = flowAt(section, acrossOf(section, body));
  return { x: x * tuning.current, y: y * tuning.current };
}

type RowingTick = Tick<unknown, Input, Tuning>;

function rowBoat(boat: Boat, side: number, course: Course | null, tick: RowingTick): void {
  const { inputs, number, tuning } = tick;
  const flow = flowUnder(boat, course, tuning);
  if (boat.finishMs > 0) return drift(boat, flow);
  const power = crewPower(boat, tuning);
  const left = row(boat.rowers[LEFT], LEFT, stickOf(inputs, side, LEFT), power, number, tuning);
  const right = row(boat.rowers[RIGHT], RIGHT, stickOf(inputs, side, RIGHT), power, number, tuning);
  keepTime(boat, number, tuning);
  driveHull(boat, left, right, flow, tuning);
}

function isNearABoat(log: Afloat, boats: readonly Boat[]): boolean {
  for (const boat of boats) if (Math.abs(boat.along - log.along) < LOG_WAKE_RANGE) return true;
  return false;
}

export function step(state: State, tick: RowingTick): void {
  const { boats } = state;
  const { tuning } = tick;
  const course = courseOf(tick.setup);
  const logs = state.logs.filter((log) => isNearABoat(log, boats));
  for (let side = 0; side < boats.length; side++) rowBoat(boats[side], side, course, tick);
  for (const log of logs) drift(log, flowUnder(log, course, tuning));
  moveAfloat(boats, logs, course, tuning);
  state.ticksLeft = Math.max(0, state.ticksLeft - 1);

  if (!course) {
    state.distance += length(boats[0].vx, boats[0].vy) * TICK;
    return;
  }
  for (const boat of boats) {
    if (!umpire(boat, course, tick.number, tuning)) continue;
    tick.announce();
    if (boat.finishMs === 0) continue;
    const allHome = boats.every(({ finishMs }) => finishMs > 0);
    state.ticksLeft = allHome
      ? ticksIn(CELEBRATION_SECONDS)
      : Math.min(state.ticksLeft, ticksIn(STRAGGLER_SECONDS));
  }
}
