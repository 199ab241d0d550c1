import { clamp, DEGREE } from "../../shared/sim/maths.ts";

/** The lean that moves a player at full speed, at normal sensitivity, and the lean that is ignored. */
const FULL_DEGREES = 20;
const DEAD_DEGREES = 2;

/**
 * How far the screen's right edge dips below its left, in degrees. It is worked out from the
 * direction of gravity, which changes smoothly where `beta` and `gamma` flip, near vertical.
 */
export function leanOf(beta: number, gamma: number, screenAngle: number): number {
  const downRight = Math.cos(beta * DEGREE) * Math.sin(gamma * DEGREE);
  const downTop = -Math.sin(beta * DEGREE);
  const dip = downRight * Math.cos(screenAngle * DEGREE) - downTop * Math.sin(screenAngle * DEGREE);
  return Math.asin(clamp(dip, -1, 1)) / DEGREE;
}

/** From −1 to 1. */
export function tiltFrom(lean: number, sensitivity: number): number {
  const beyond = Math.max(Math.abs(lean) - DEAD_DEGREES, 0);
  return Math.sign(lean) * Math.min(beyond * sensitivity / (FULL_DEGREES - DEAD_DEGREES), 1);
}
