/** What the HUD says of each stroke. */

import { ticksIn } from "fieldhouse/rules";
import type { Paddle } from "../rules/input.ts";
import type { Boat, Rower } from "../rules/state.ts";
import { FULL_STROKE, strength } from "../rules/stroke.ts";
import { timing } from "../rules/swing.ts";
import type { Tuning } from "../rules/tuning.ts";

/** Catches with at least this much timing are called together. */
export const IN_TIME = 0.8;
const REMARK_TICKS = ticksIn(1.3);
/** Catches further apart than this are no rhythm. */
const LONGEST_PERIOD = ticksIn(3.5);
const WEAK = 0.6;
/** A stroke that falls this share of a full one short of what was due is called short. */
const SHORTFALL = 0.5;

export function isInRhythm({ caughtAt, period }: Rower, tick: number): boolean {
  return period < LONGEST_PERIOD && tick - caughtAt < LONGEST_PERIOD;
}

export interface Remark {
  text: string;
  good: boolean;
}

/** What most needs saying about a rower's last stroke, which should have been `due` of a full one. */
export function remarkOn(
  boat: Boat,
  paddle: Paddle,
  due: number,
  tick: number,
  tuning: Tuning,
): Remark | null {
  const own = boat.rowers[paddle];
  const since = tick - own.caughtAt;
  const fault = (text: string) => ({ text, good: false });
  if (strength(own, tuning) < WEAK && own.phase !== "rest") return fault("Tired: rest!");
  if (since > REMARK_TICKS) return null;
  if (own.swept < -FULL_STROKE / 8) return fault("Backing water");
  const short = own.swept / FULL_STROKE < due - SHORTFALL;
  if (short && own.phase === "rest") return fault("Pull further");
  if (timing(boat, tuning) > IN_TIME) return { text: "Together!", good: true };
  const lead = boat.rowers[1 - paddle].caughtAt - own.caughtAt;
  const window = ticksIn(tuning.timingWindow);
  if (Math.abs(lead) <= window) return fault(lead > 0 ? "Early" : "Late");
  return since > window ? fault("Out of time") : null;
}
