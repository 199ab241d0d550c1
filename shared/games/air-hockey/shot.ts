/** A shot: the mallet's run at the puck, and what it does to the puck. */

import { length, lerp } from "../../sim/maths.ts";
import type { Touch } from "../../sim/sweep.ts";
import { findIntercept } from "./intercept.ts";
import type { Mallet, Puck, State } from "./state.ts";
import { facing } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/**
 * Points the mallet along its intercept. If the puck will be in a goal first, the mallet dives for
 * the spot where it goes in. With no puck in play, it lunges straight ahead.
 */
export function aimShot(state: State, seat: number, tuning: Tuning): void {
  const mallet = state.mallets[seat];
  const target = state.phase === "play" ? findIntercept(mallet, state.puck, tuning).puck : mallet;
  const x = target.x - mallet.x;
  const y = target.y - mallet.y;
  const distance = length(x, y);
  mallet.vx = tuning.shotSpeed * (distance > 0 ? x / distance : 0);
  mallet.vy = tuning.shotSpeed * (distance > 0 ? y / distance : facing(seat));
}

export function startShot(state: State, seat: number, tuning: Tuning): void {
  state.mallets[seat].shotTicks = 1;
  aimShot(state, seat, tuning);
}

export function endShot(mallet: Mallet): void {
  mallet.shotTicks = mallet.vx = mallet.vy = 0;
}

/** From 0 for a poke to 1 for a full run, for a button that has been held this long. */
export function strengthAfter(seconds: number, tuning: Tuning): number {
  return Math.min(1, seconds * tuning.shotSpeed / tuning.fullRun);
}

/** Sends the puck off a mallet that has met it in a shot. */
export function strike(
  puck: Puck,
  { nx, ny }: Pick<Touch, "nx" | "ny">,
  strength: number,
  tuning: Tuning,
): void {
  const leaving = puck.vx * nx + puck.vy * ny;
  const given = lerp(tuning.pokeStrength, tuning.fullStrength, strength);
  // A puck that is caught from behind is never slowed by the hit.
  const outward = Math.max(leaving, given + Math.abs(leaving) * tuning.malletBounce);
  const sideways = (puck.vy * nx - puck.vx * ny) * (1 - tuning.malletGrip);
  const scale = Math.min(1, tuning.puckTopSpeed / length(outward, sideways));
  puck.vx = (outward * nx - sideways * ny) * scale;
  puck.vy = (outward * ny + sideways * nx) * scale;
}
