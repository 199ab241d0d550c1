/** What the HUD says: the lesson of the first 20 seconds, and a word on each stroke. */

import { type DeviceKind, TICK, ticksIn } from "fieldhouse/rules";
import type { Paddle } from "../rules/input.ts";
import type { Boat, Rower } from "../rules/state.ts";
import { FULL_STROKE, strength } from "../rules/stroke.ts";
import { timing } from "../rules/swing.ts";
import type { Tuning } from "../rules/tuning.ts";

/** Catches with at least this much timing are called together. */
export const IN_TIME = 0.8;
/** The second at which each step of the lesson ends. */
const STEP_ENDS = [7, 11, 15, 20];
const REMARK_TICKS = ticksIn(1.3);
/** Catches further apart than this are no rhythm. */
const LONGEST_PERIOD = ticksIn(3.5);
const WEAK = 0.6;
/** A stroke that falls this share of a full one short of what was due is called short. */
const SHORTFALL = 0.5;

/**
 * `side` is the rower's own, or "both" for someone with two paddles. The first step stays for as
 * long as they have taken no stroke.
 */
export function lessonAt(
  tick: number,
  strokes: number,
  device: DeviceKind,
  side: "left" | "right" | "own" | "both",
): string | undefined {
  const alone = side === "both";
  const round = alone ? "outward" : side === "own" ? "round your side" : `round the ${side}`;
  const keys = alone ? "{primary} and {secondary}" : "{primary}";
  const stroke = {
    keyboard: `Hold ${keys} to pull a full stroke`,
    gamepad: `Push ${alone ? "both sticks" : "the stick"} forward, then sweep ${round} to the back`,
    mouse: `Drag up, then ${round} and down, in a half circle`,
    touch: `Slide ${alone ? "both thumbs" : "your thumb"} up, then ${round} and down`,
  }[device];
  const steps = [
    stroke,
    "Let go and glide. Stamina comes back only at rest",
    alone
      ? "Pull both paddles together to go fastest"
      : "Pull as the ring closes, in time with your partner",
    alone
      ? "A shorter stroke on one side turns you that way"
      : "To steer for the gate, let go at the amber mark",
  ];
  return strokes === 0 ? stroke : steps[STEP_ENDS.findIndex((end) => tick * TICK < end)];
}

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
