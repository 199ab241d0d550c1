/** Swing is how well a crew keeps time. It scales both rowers' power alike, so it never steers. */

import { lerp, smoothstep, TICK, ticksIn } from "fieldhouse/rules";
import type { Boat } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** Catches within this share of the timing window count as together. */
const TOGETHER = 0.2;

/** 1 for catches that are together, falling to 0 at the edge of the timing window. */
export function timing({ rowers }: Boat, { timingWindow }: Tuning): number {
  const gap = Math.abs(rowers[0].caughtAt - rowers[1].caughtAt) * TICK;
  return 1 - smoothstep(TOGETHER * timingWindow, timingWindow, gap);
}

/** Judges each catch once, when the partner has had the whole window in which to join it. */
export function keepTime(boat: Boat, tick: number, tuning: Tuning): void {
  const due = tick - ticksIn(tuning.timingWindow);
  for (const { caughtAt } of boat.rowers) {
    if (caughtAt === due) boat.swing = lerp(boat.swing, timing(boat, tuning), tuning.swingResponse);
  }
}

/** What a full stroke is worth to a fresh rower of this crew, in N·s. */
export function crewPower({ swing }: Boat, tuning: Tuning): number {
  return tuning.strokePower * lerp(tuning.outOfTimePower, 1, swing);
}
