/** What a cox would call. Bots row by it, and the HUD shows it to people as a guide. */

import { atan2, clamp, length, type Setup, sideCount, wrapAngle } from "fieldhouse/rules";
import { type Course, fairwayAt } from "./courses.ts";
import { turnPerStroke } from "./hull.ts";
import { forwardTurn, type Paddle } from "./input.ts";
import { pointAt } from "./river.ts";
import { flowUnder, laneOf } from "./rules.ts";
import type { Boat } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** The crew aims at the fairway this far ahead: some metres, and some seconds of travel. */
const LOOK_METRES = 9;
const LOOK_SECONDS = 2.2;
/** The time in which the crew expects to get there is worked out from no less than this, in m/s. */
const LEAST_SPEED = 3;
/** The crews share this many metres of the fairway, in the order of their starting lanes. */
const FAIRWAY_WIDTH = 7;

/** How far left of the fairway's middle a side's own line is, in metres. */
export function lineOf(side: number, setup: Setup): number {
  return laneOf(side, setup) * FAIRWAY_WIDTH / sideCount(setup);
}

/**
 * How many more full strokes the right paddle should pull than the left, to head for the fairway,
 * or for a line `offset` metres left of it.
 */
export function turnNeeded(boat: Boat, course: Course, offset: number, tuning: Tuning): number {
  const speed = length(boat.vx, boat.vy);
  const look = LOOK_METRES + LOOK_SECONDS * speed;
  const along = boat.along + look;
  const mark = pointAt(course.river, { along, across: fairwayAt(course, along) + offset });
  const flow = flowUnder(boat, course, tuning);
  const seconds = look / Math.max(speed, LEAST_SPEED, 2 * length(flow.x, flow.y));
  const wanted = atan2(mark.y - boat.y - flow.y * seconds, mark.x - boat.x - flow.x * seconds);
  const settling = boat.angle + boat.spin / tuning.turnDrag;
  return wrapAngle(wanted - settling) / turnPerStroke(tuning);
}

/** The share of a full stroke to pull: the inside of a turn eases off, or backs water if need be. */
export function strokeFor(turn: number, paddle: Paddle): number {
  return clamp(1 - turn * forwardTurn(paddle), -1, 1);
}
