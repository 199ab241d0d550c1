/** What the batter is shown of a pitch on its way: when to swing, and where it seems to be going. */

import { clamp, lerp } from "fieldhouse/rules";
import { flightTicks } from "../rules/duel/pitch.ts";
import { SWING_TICKS } from "../rules/duel/swing.ts";
import { type Spot, ZONE } from "../rules/field.ts";
import { type State, WINDUP_TICKS } from "../rules/state.ts";

export interface SwingCue extends Spot {
  /** Until a perfect swing must begin; below 0 it is late. */
  ticksLeft: number;
}

/**
 * `clock` is ticks into the phase. The spot, across the plate and above the ground, starts in the
 * middle of the zone and finds the pitch during its flight, so that a late break can still fool.
 */
export function swingCue({ phase, pitch, pitchKnown }: State, clock: number): SwingCue | null {
  if (!pitchKnown || (phase !== "windup" && phase !== "pitch")) return null;
  const flight = flightTicks(pitch);
  const flown = phase === "pitch" ? clock : clock - WINDUP_TICKS;
  const share = clamp(flown / flight, 0, 1);
  const found = Math.min(1, 3 * share);
  const unbroken = (1 - share) * (1 - share);
  return {
    x: lerp(0, pitch.x - pitch.breakX * unbroken, found),
    y: lerp(ZONE.middle, pitch.z - pitch.breakZ * unbroken / 2, found),
    ticksLeft: flight - SWING_TICKS - flown,
  };
}
