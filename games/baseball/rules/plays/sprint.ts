/** How people run. The controllers take it a stride at a time; plans need the sums. */

import { TICK } from "fieldhouse/rules";

/** m/s². With a third of a second to leave the box, it makes home to first 4.3 s. */
const ACCELERATION = 6.2;

/** A runner's speed after one more tick. */
export function quicken(speed: number, top: number): number {
  return Math.min(top, speed + ACCELERATION * TICK);
}

/** Metres from a standing start. Strides come out under a tick ahead of this, never behind. */
export function sprintDistance(ticks: number, top: number): number {
  const seconds = ticks * TICK;
  const windUp = top / ACCELERATION;
  return seconds < windUp ? ACCELERATION * seconds * seconds / 2 : top * (seconds - windUp / 2);
}

export function sprintTicks(metres: number, top: number): number {
  const windUp = top / ACCELERATION;
  const seconds = metres < top * windUp / 2
    ? Math.sqrt(2 * metres / ACCELERATION)
    : metres / top + windUp / 2;
  return Math.ceil(seconds / TICK);
}
