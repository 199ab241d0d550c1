/** Finds the straight line along which a mallet at constant speed meets the puck soonest. */

import { advance, TICK, ticksIn } from "fieldhouse/rules";
import type { Puck } from "./state.ts";
import { slide, slow } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** The slowest mallet crosses the table in less. Only a state from a forged replay gets this far. */
const LONGEST_TICKS = ticksIn(12);

export interface Intercept {
  /** False when the puck goes into a goal before the mallet can reach it. */
  meets: boolean;
  seconds: number;
  /** The puck at that moment. The mallet heads for its centre. */
  puck: Puck;
}

/**
 * When a puck at (x, y) from the centre of a circle, whose radius is `reach` and grows at `speed`,
 * first touches it; Infinity if it outruns the circle.
 */
function timeToReach(x: number, y: number, puck: Puck, reach: number, speed: number): number {
  const gap = x * x + y * y - reach * reach;
  if (gap <= 0) return 0;
  const closing = reach * speed - x * puck.vx - y * puck.vy;
  const outrunning = puck.vx * puck.vx + puck.vy * puck.vy - speed * speed;
  const discriminant = closing * closing - outrunning * gap;
  if (discriminant < 0) return Infinity;
  const divisor = closing + Math.sqrt(discriminant);
  return divisor > 0 ? gap / divisor : Infinity;
}

/**
 * All that the mallet could touch after a given time is a growing circle. The puck is moved tick by
 * tick as `step` moves it, and each straight leg is solved exactly against that circle.
 */
export function findIntercept(
  from: { x: number; y: number },
  speed: number,
  start: Readonly<Puck>,
  tuning: Tuning,
): Intercept {
  const puck = { x: start.x, y: start.y, vx: start.vx, vy: start.vy };
  const found = { meets: false, seconds: 0, puck };
  const meetsOnLeg = (duration: number): boolean => {
    const reach = tuning.malletRadius + tuning.puckRadius + speed * found.seconds;
    const time = timeToReach(puck.x - from.x, puck.y - from.y, puck, reach, speed);
    found.meets = time <= duration;
    found.seconds += Math.min(time, duration);
    if (found.meets) advance(puck, time);
    return found.meets;
  };
  for (let tick = 1; tick <= LONGEST_TICKS; tick++) {
    if (slide(puck, tuning, TICK, meetsOnLeg) || found.meets) break;
    found.seconds = tick * TICK;
    slow(puck, tuning);
  }
  return found;
}
