import type { Stick } from "../../shared/sim/controls.ts";
import { clamp, DEGREE } from "../../shared/sim/maths.ts";

/** The lean that moves a player at full speed, at normal sensitivity, and the lean that is ignored. */
const FULL_DEGREES = 20;
const DEAD_DEGREES = 2;

/** How a screen is held, in degrees. */
export interface Attitude {
  /** How far its right edge dips below its left. */
  dip: number;
  /** How far its top edge is raised: 0 lying flat, 90 upright, and 180 facing the floor. */
  pitch: number;
}

/**
 * It is worked out from the direction of gravity, which changes smoothly where `beta` and `gamma`
 * flip, near vertical.
 */
export function attitudeOf(beta: number, gamma: number, screenAngle: number): Attitude {
  const downRight = Math.cos(beta * DEGREE) * Math.sin(gamma * DEGREE);
  const downTop = -Math.sin(beta * DEGREE);
  const downBack = Math.cos(beta * DEGREE) * Math.cos(gamma * DEGREE);
  const [cos, sin] = [Math.cos(screenAngle * DEGREE), Math.sin(screenAngle * DEGREE)];
  return {
    dip: Math.asin(clamp(downRight * cos - downTop * sin, -1, 1)) / DEGREE,
    pitch: Math.atan2(-(downRight * sin + downTop * cos), downBack) / DEGREE,
  };
}

/** From −1 to 1. */
export function tiltFrom(lean: number, sensitivity: number): number {
  const beyond = Math.max(Math.abs(lean) - DEAD_DEGREES, 0);
  return Math.sign(lean) * Math.min(beyond * sensitivity / (FULL_DEGREES - DEAD_DEGREES), 1);
}

/** How far `held` is from `level`: to the right, and with the top edge tipped away. */
export function leanFrom(held: Attitude, level: Attitude, sensitivity: number): Stick {
  // Someone who lies on their back holds the phone where the pitch goes from 180 to −180.
  const away = (level.pitch - held.pitch + 540) % 360 - 180;
  return { x: tiltFrom(held.dip - level.dip, sensitivity), y: tiltFrom(away, sensitivity) };
}
