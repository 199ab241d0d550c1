/** What a shot does to the puck. */

import { cos, DEGREE, length, lerp, sin, type Touch } from "fieldhouse/rules";
import { shotSpeed } from "./shot.ts";
import type { Mallet, Puck } from "./state.ts";
import { facing, seatAt, slide } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** The cuts that are tried, smallest first, as shares of `cutAngle`. */
const CUTS = [0, 0.25, -0.25, 0.5, -0.5, 0.75, -0.75, 1, -1];
/** How far ahead a player sees an own goal coming, in s. */
const DANGER_SECONDS = 0.7;

/** From 0 for a poke to 1 for a full run, for a button that has been held this long. */
export function strengthAfter(mallet: Mallet, seconds: number, tuning: Tuning): number {
  return Math.min(1, seconds * shotSpeed(mallet, tuning) / tuning.fullRun);
}

/**
 * A player who hits toward their own goal cuts across the puck, as far as a wrist allows, to send it
 * wide. Without this, a third of all goals would be own goals.
 */
function cutWide(puck: Puck, seat: number, tuning: Tuning): void {
  for (const cut of CUTS) {
    const turn = cut * tuning.cutAngle * DEGREE;
    const vx = puck.vx * cos(turn) - puck.vy * sin(turn);
    const vy = puck.vy * cos(turn) + puck.vx * sin(turn);
    const trial = { x: puck.x, y: puck.y, vx, vy };
    if (slide(trial, tuning, DANGER_SECONDS) && seatAt(trial.y) === seat) continue;
    puck.vx = vx;
    puck.vy = vy;
    return;
  }
}

/** Sends the puck off the mallet of `seat`, which has met it in a shot. */
export function strike(
  puck: Puck,
  seat: number,
  { nx, ny }: Pick<Touch, "nx" | "ny">,
  strength: number,
  tuning: Tuning,
): void {
  const backward = ny * facing(seat) < 0;
  const leaving = puck.vx * nx + puck.vy * ny;
  const given = lerp(tuning.pokeStrength, tuning.fullStrength, strength);
  // A puck that is caught from behind is never slowed by the hit.
  const outward = Math.max(leaving, given + Math.abs(leaving) * tuning.malletBounce);
  // Grip sends a shot where it is aimed. A clearance is better off sliding on, across the goal.
  const sideways = (puck.vy * nx - puck.vx * ny) * (backward ? 1 : 1 - tuning.malletGrip);
  const scale = Math.min(1, tuning.puckTopSpeed / length(outward, sideways));
  puck.vx = (outward * nx - sideways * ny) * scale;
  puck.vy = (outward * ny + sideways * nx) * scale;
  if (puck.vy * facing(seat) < 0) cutWide(puck, seat, tuning);
}
