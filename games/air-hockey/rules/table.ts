/** The table's shape, and how a puck slides on it when no mallet is in the way. */

import { advance, rebound, sweepSegment, TICK, type Touch } from "fieldhouse/rules";
import type { Puck } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** In m. */
export const HALF_WIDTH = 0.5;
export const HALF_LENGTH = 1;
/** A goal post is the round end of an end rail. */
export const POST_RADIUS = 0.015;
/** A puck whose centre is past the middle of the posts cannot come out again. */
export const GOAL_LINE = HALF_LENGTH + POST_RADIUS;
/** How far from the centre line a mallet's home spot is. */
export const HOME = 0.92;

/** A puck that rattles more than this in one move waits out the rest of it, and so stays legal. */
export const MAX_REBOUNDS = 12;
/** In m/s. */
const STANDSTILL = 0.004;

/** Which way along y a seat attacks. Multiplying by it turns the table to that seat's view. */
export function facing(seat: number): 1 | -1 {
  return seat === 0 ? 1 : -1;
}

/** The seat that defends the half which `y` is in. */
export function seatAt(y: number): number {
  return y < 0 ? 0 : 1;
}

export interface Boundary extends Touch {
  goal: boolean;
}

function sideRailAhead(puck: Puck, tuning: Tuning, within: number): Boundary | null {
  const way = Math.sign(puck.vx);
  const gap = Math.max(0, HALF_WIDTH - tuning.puckRadius - puck.x * way);
  if (way === 0 || gap > puck.vx * way * within) return null;
  return { time: gap / (puck.vx * way), nx: -way, ny: 0, depth: 0, goal: false };
}

/** The first rail, post or goal line that the puck meets in the next `within` seconds. */
export function boundaryAhead(puck: Puck, tuning: Tuning, within: number): Boundary | null {
  let first = sideRailAhead(puck, tuning, within);
  for (let end = -1; end <= 1; end += 2) {
    const limit = first?.time ?? within;
    const furthest = Math.max(puck.y * end, (puck.y + puck.vy * limit) * end);
    if (furthest < HALF_LENGTH - tuning.puckRadius) continue;

    if (furthest >= GOAL_LINE && puck.vy * end > 0) {
      const time = Math.max(0, (GOAL_LINE * end - puck.y) / puck.vy);
      first = { time, nx: 0, ny: -end, depth: 0, goal: true };
    }
    for (let flank = -1; flank <= 1; flank += 2) {
      const post = flank * (tuning.goalWidth / 2 + POST_RADIUS);
      const rail = { x1: post, y1: GOAL_LINE * end, x2: flank * HALF_WIDTH, y2: GOAL_LINE * end };
      const touch = sweepSegment(puck, rail, tuning.puckRadius + POST_RADIUS, first?.time ?? limit);
      if (touch) first = { time: touch.time, nx: touch.nx, ny: touch.ny, depth: 0, goal: false };
    }
  }
  return first;
}

/** One tick's drag. */
export function slow(puck: Puck, tuning: Tuning): void {
  const stopped = Math.abs(puck.vx) + Math.abs(puck.vy) < STANDSTILL;
  const kept = stopped ? 0 : 1 - tuning.puckDrag * TICK;
  puck.vx *= kept;
  puck.vy *= kept;
}

/**
 * Slides the puck for `seconds` without drag, and says whether it went into a goal. `onLeg` is told
 * of each straight leg, with the puck at its start, and ends the slide there by returning true.
 */
export function slide(
  puck: Puck,
  tuning: Tuning,
  seconds: number,
  onLeg?: (duration: number) => boolean | void,
): boolean {
  for (let legs = 0; legs < MAX_REBOUNDS; legs++) {
    const boundary = boundaryAhead(puck, tuning, seconds);
    const duration = boundary?.time ?? seconds;
    if (onLeg?.(duration)) return false;
    advance(puck, duration);
    if (!boundary) return false;
    if (boundary.goal) return true;
    rebound(puck, boundary, tuning.railBounce);
    seconds -= duration;
  }
  return false;
}
