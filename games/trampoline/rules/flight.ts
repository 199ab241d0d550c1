/** The performer in the air: a rigid body between two walls. */

import {
  type Body,
  type Contact,
  disc,
  length,
  type Solid,
  stepBodies,
  TICK,
} from "fieldhouse/rules";
import { PERFORMER_RADIUS, REACH } from "./lane.ts";
import type { Performer } from "./state.ts";
import type { Tuning } from "./tuning.ts";

const PERFORMER: Solid = {
  shape: disc(PERFORMER_RADIUS, 16),
  mass: 60,
  inertia: 11,
  friction: 0.2,
};
/** After a wrong swipe there is nothing to do up there, so the way down is this much faster. */
const PLUMMET = 3;
/** How fast the performer turns feet first, per second. */
const RIGHTING_RATE = 9;

export function accelerate(performer: Performer, tuning: Tuning): void {
  const { pace, phase } = performer;
  const hurry = phase === "stumbling" ? PLUMMET : 1;
  const pull = tuning.gravity * pace * pace * hurry;
  performer.vy = Math.max(performer.vy - pull * TICK, -tuning.fallSpeed * pace * hurry);

  const excess = length(performer.vx, performer.vy) / (tuning.topSpeed * pace);
  if (excess > 1) {
    performer.vx /= excess;
    performer.vy /= excess;
  }
  if (performer.vy < 0 || phase === "dancing") {
    performer.spin = Math.abs(performer.angle) < 0.01 ? 0 : -performer.angle * RIGHTING_RATE;
  }
}

/** Moves the performer by one tick. In the contacts, `obstacles` count from 1. */
export function move(performer: Performer, obstacles: readonly Body[] = []): readonly Contact[] {
  return stepBodies([{ solid: PERFORMER, motion: performer }, ...obstacles]);
}

/** Returns whether the performer hit a wall. */
export function reboundFromWalls(performer: Performer, tuning: Tuning): boolean {
  const past = Math.abs(performer.x) - REACH;
  if (past <= 0) return false;
  const wall = Math.sign(performer.x);
  const kept = 1 - tuning.wallLoss;
  performer.x = wall * (REACH - past * kept);
  // A cannonball can push the performer into a wall while they are moving away from it.
  if (performer.vx * wall > 0) performer.vx *= -kept;
  return true;
}
