/** How a boat or a log moves through water. */

import {
  box,
  clamp,
  cos,
  length,
  type Point,
  polygon,
  sin,
  type Solid,
  TICK,
} from "fieldhouse/rules";
import type { Afloat } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** The bow is toward +x. It is pointed at both ends, so that it glances off what it hits. */
export const HULL = polygon([
  { x: 2.4, y: 0 },
  { x: 1.3, y: 0.65 },
  { x: 0, y: 0.85 },
  { x: -1.3, y: 0.68 },
  { x: -2.1, y: 0 },
  { x: -1.3, y: -0.68 },
  { x: 0, y: -0.85 },
  { x: 1.3, y: -0.65 },
]);
export const LOG = box(3.6, 0.7, 0.25);

/** Inertia over mass, in m². */
const HULL_GYRATION = 1.3;
const LOG_GYRATION = 1.1;
/** Drag by speed squared never quite stops anything, so each way has a little more, in m/s. */
const CREEP = 0.6;
/** How fast a log takes on the water's motion, per second. */
const LOG_DRAG = 0.9;
/** In m/s and rad/s: whatever the tuning, nothing is fast enough to pass through anything else. */
const TOP_SPEED = 22;
const TOP_SPIN = 6;

export function hullSolid({ boatMass: mass, bounce }: Tuning): Solid {
  return { shape: HULL, mass, inertia: mass * HULL_GYRATION, bounce };
}

export function logSolid({ logMass: mass }: Tuning): Solid {
  return { shape: LOG, mass, inertia: mass * LOG_GYRATION };
}

/** The radians by which one lone, full stroke turns a boat in the end. */
export function turnPerStroke({ strokePower, leverage, boatMass, turnDrag }: Tuning): number {
  return strokePower * leverage / (boatMass * HULL_GYRATION * turnDrag);
}

/** Dividing, where subtracting would do, keeps any amount of drag from reversing the motion. */
function dragged(speed: number, drag: number): number {
  return speed / (1 + drag * (Math.abs(speed) + CREEP) * TICK);
}

function limitSpeed(body: Afloat): void {
  const excess = Math.max(1, length(body.vx, body.vy) / TOP_SPEED);
  body.vx /= excess;
  body.vy /= excess;
  body.spin = clamp(body.spin, -TOP_SPIN, TOP_SPIN);
}

/** One tick of the paddles' pushes (in N·s, each at its own side) and of the water's drag. */
export function driveHull(
  boat: Afloat,
  left: number,
  right: number,
  flow: Point,
  tuning: Tuning,
): void {
  const cosine = cos(boat.angle);
  const sine = sin(boat.angle);
  const vx = boat.vx - flow.x;
  const vy = boat.vy - flow.y;
  const ahead = dragged(vx * cosine + vy * sine + (left + right) / tuning.boatMass, tuning.drag);
  const abeam = dragged(vy * cosine - vx * sine, tuning.sideDrag);
  boat.vx = flow.x + ahead * cosine - abeam * sine;
  boat.vy = flow.y + ahead * sine + abeam * cosine;
  const twist = (right - left) * tuning.leverage / (tuning.boatMass * HULL_GYRATION);
  boat.spin = (boat.spin + twist) / (1 + tuning.turnDrag * TICK);
  limitSpeed(boat);
}

/** One tick of being carried by the water. */
export function drift(body: Afloat, flow: Point): void {
  body.vx += (flow.x - body.vx) * LOG_DRAG * TICK;
  body.vy += (flow.y - body.vy) * LOG_DRAG * TICK;
  body.spin -= body.spin * LOG_DRAG * TICK;
  limitSpeed(body);
}
