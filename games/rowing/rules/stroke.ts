/** The stroke: rest, dive, pull, release. Its force is the area that the stick sweeps. */

import { clamp, length, lerp, PI, type Stick, TICK, ticksIn } from "fieldhouse/rules";
import { forwardTurn, ontoDisc, type Paddle } from "./input.ts";
import type { Rower } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** The area of a half circle. The blade is then at the stern, so sweeping on gives nothing. */
export const FULL_STROKE = PI / 2;
/** A dive becomes a pull at this area, so that a wobble on the way out is no stroke. */
const CATCH_AREA = FULL_STROKE / 16;
/** Recovery slows by this share as stamina fills, so each rate has a level that it can hold. */
const RECOVERY_TAPER = 0.6;
const LONG_AGO = -ticksIn(60);

export function createRower(trailLength: number): Rower {
  return {
    phase: "rest",
    x: 0,
    y: 0,
    swept: 0,
    impulse: 0,
    stamina: 1,
    strokes: 0,
    caughtAt: LONG_AGO,
    period: -LONG_AGO,
    accepted: 0,
    trail: Array.from({ length: trailLength }, () => ({ x: 0, y: 0 })),
  };
}

/** The share of full strength that a rower has left. */
export function strength({ stamina }: Rower, tuning: Tuning): number {
  return lerp(tuning.tiredStrength, 1, Math.min(1, stamina / tuning.tiredBelow));
}

/** The triangle between two stick vectors: half their determinant, positive for a forward sweep. */
export function sweptArea(from: Stick, to: Stick, paddle: Paddle): number {
  return forwardTurn(paddle) * (from.x * to.y - from.y * to.x) / 2;
}

function rest(rower: Rower, tick: number, tuning: Tuning): void {
  rower.phase = "rest";
  rower.x = rower.y = 0;
  if ((tick - rower.caughtAt) * TICK < tuning.breath) return;
  const regained = tuning.recovery * (1 - RECOVERY_TAPER * rower.stamina) * TICK;
  rower.stamina = Math.min(1, rower.stamina + regained);
}

function accept(rower: Rower, { x, y }: Stick): void {
  rower.x = x;
  rower.y = y;
  if (rower.trail.length > 0) rower.trail[rower.accepted % rower.trail.length] = { x, y };
  rower.accepted++;
}

function dive(rower: Rower, stick: Stick): void {
  rower.phase = "dive";
  rower.swept = rower.impulse = rower.accepted = 0;
  accept(rower, stick);
}

/**
 * Follows one paddle's stick for a tick, and returns its push on the boat in N·s. `power` is what
 * a full stroke is worth to a fresh rower.
 */
export function row(
  rower: Rower,
  paddle: Paddle,
  sample: Stick,
  power: number,
  tick: number,
  tuning: Tuning,
): number {
  if (length(sample.x, sample.y) < tuning.restRadius) {
    rest(rower, tick, tuning);
    return 0;
  }
  const stick = ontoDisc(sample);
  if (rower.phase === "rest") dive(rower, stick);
  const moved = length(stick.x - rower.x, stick.y - rower.y);
  if (moved < tuning.resolution) return 0;

  const area = sweptArea(rower, stick, paddle);
  const swept = clamp(rower.swept + area, -FULL_STROKE, FULL_STROKE);
  const effort = strength(rower, tuning) / FULL_STROKE;
  const impulse = (swept - rower.swept) * effort * power;
  rower.swept = swept;
  rower.impulse += impulse;
  // A weak pull costs less, so too high a rate slows a crew by degrees instead of stopping it.
  rower.stamina = Math.max(0, rower.stamina - Math.abs(area) * effort * tuning.strokeCost);

  if (rower.phase !== "dive") {
    const inward = length(rower.x, rower.y) - length(stick.x, stick.y);
    rower.phase = inward > moved / 2 ? "release" : "pull";
  } else if (Math.abs(swept) >= CATCH_AREA) {
    rower.phase = "pull";
    rower.strokes++;
    rower.period = tick - rower.caughtAt;
    rower.caughtAt = tick;
  }
  accept(rower, stick);
  return impulse;
}
