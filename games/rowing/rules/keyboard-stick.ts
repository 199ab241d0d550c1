/** Keys are on or off, so they lead a stick that glides round its rim as a thumb would. */

import {
  approach,
  atan2,
  clamp,
  cos,
  DEGREE,
  PI,
  sin,
  type Stick,
  wrapAngle,
} from "fieldhouse/rules";
import { forwardTurn, type Paddle } from "./input.ts";

export interface Keys {
  /** The direction keys that are down. */
  direction: Stick;
  /** One key for a whole stroke, and one for a whole stroke backwards. */
  stroke: boolean;
  back: boolean;
}

const HALF_CIRCLE_MS = 500;
/** The stick waits at the front for long enough that a sample is sent from there. */
const DIVE_MS = 40;
/** A page that stalls for longer delays the stroke, where a jump would cut off part of its area. */
const LONGEST_STEP_MS = 50;
/** The gap that is forgiven between one direction key coming up and the next going down. */
const ROLL_GAP_MS = 140;
/** A key this far round is opposite, and is reached by way of the rower's own side. */
const OPPOSITE = 170 * DEGREE;

/** Angles are from the front, positive along the rower's own side. */
interface Sweep {
  by: "stroke" | "back" | "direction";
  angle: number;
  target: number;
  /** How long it has run, not counting stalls. */
  ageMs: number;
  /** When it was last read, and when its key was last down. */
  readMs: number;
  heldMs: number;
}

/** A point on the rim, `angle` radians from the front along that paddle's side. */
export function onRim(paddle: Paddle, angle: number): Stick {
  return { x: -forwardTurn(paddle) * sin(angle), y: cos(angle) };
}

function begin(by: Sweep["by"], pointed: number, nowMs: number): Sweep {
  const [angle, target] = { stroke: [0, PI], back: [PI, 0], direction: [pointed, pointed] }[by];
  return { by, angle, target, ageMs: 0, readMs: nowMs, heldMs: nowMs };
}

function aim(sweep: Sweep, pointed: number): void {
  const turn = wrapAngle(pointed - sweep.target);
  const byOwnSide = cos(sweep.target) > 0 ? PI : -PI;
  const target = sweep.target + (Math.abs(turn) > OPPOSITE ? byOwnSide : turn);
  // Keys rolled faster than the stick can follow do not store up more turns.
  sweep.target = clamp(target, sweep.angle - PI, sweep.angle + PI);
}

function glide(sweep: Sweep, nowMs: number): void {
  const stepMs = Math.min(nowMs - sweep.readMs, LONGEST_STEP_MS);
  sweep.readMs = nowMs;
  sweep.ageMs += stepMs;
  const travel = PI * clamp(sweep.ageMs - DIVE_MS, 0, stepMs) / HALF_CIRCLE_MS;
  const arrived = Math.abs(sweep.target - sweep.angle) <= travel;
  sweep.angle = arrived ? sweep.target : approach(sweep.angle, sweep.target, travel);
}

export function createKeyboardStick(): (keys: Keys, paddle: Paddle, nowMs: number) => Stick {
  let sweep: Sweep | null = null;
  return ({ direction, stroke, back }, paddle, nowMs) => {
    const held = { stroke, back, direction: direction.x !== 0 || direction.y !== 0 };
    const pointed = atan2(-forwardTurn(paddle) * direction.x, direction.y);
    if (sweep && held[sweep.by]) sweep.heldMs = nowMs;
    else if (sweep) {
      const rolling = sweep.by === "direction" &&
        (sweep.angle !== sweep.target || nowMs - sweep.heldMs < ROLL_GAP_MS);
      if (!rolling) sweep = null;
    } else if (stroke || back || held.direction) {
      sweep = begin(stroke ? "stroke" : back ? "back" : "direction", pointed, nowMs);
    }
    if (!sweep) return { x: 0, y: 0 };

    if (sweep.by === "direction" && held.direction) aim(sweep, pointed);
    glide(sweep, nowMs);
    // The blade lifts by itself at the end, so that holding the key too long costs no rest.
    const spent = sweep.by !== "direction" && sweep.ageMs > HALF_CIRCLE_MS + 3 * DIVE_MS;
    return spent ? { x: 0, y: 0 } : onRim(paddle, sweep.angle);
  };
}
