/** The show gets harder with time, not with the score, so that nobody can wait it out. */

import { lerp, TICK } from "fieldhouse/rules";
import type { Tuning } from "./tuning.ts";

function progress(tick: number, tuning: Tuning): number {
  return Math.min(1, tick * TICK / tuning.buildSeconds);
}

export function paceAt(tick: number, tuning: Tuning): number {
  return lerp(1, tuning.endPace, progress(tick, tuning));
}

export function widthAt(tick: number, tuning: Tuning): number {
  return lerp(tuning.startWidth, tuning.endWidth, progress(tick, tuning));
}
