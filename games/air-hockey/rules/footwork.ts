/** How an idle mallet gets to its stance: at a limited speed, and around the puck and its path. */

import { clamp, length, type Mover } from "fieldhouse/rules";
import { stanceSpot } from "./stance.ts";
import type { Puck, State } from "./state.ts";
import { facing, HALF_LENGTH, HALF_WIDTH, HOME, slide } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** How much of the path of a puck behind it a mallet stays out of, in s. */
const PATH_SECONDS = 0.45;
/** A mallet stops moving toward a puck this long before it arrives, in s. */
const BRACE_SECONDS = 0.05;

function limitSpeed(mallet: Mover, limit: number): void {
  const speed = length(mallet.vx, mallet.vy);
  if (speed <= limit) return;
  mallet.vx *= limit / speed;
  mallet.vy *= limit / speed;
}

/** Slows the mallet's approach to a point, to nothing at `room` from it. Nearer, it backs away. */
function keepFrom(mallet: Mover, x: number, y: number, room: number, tuning: Tuning): void {
  const distance = length(mallet.x - x, mallet.y - y);
  if (distance === 0) return;
  const nx = (mallet.x - x) / distance;
  const ny = (mallet.y - y) / distance;
  const excess = -(mallet.vx * nx + mallet.vy * ny) - (distance - room) * tuning.idleEagerness;
  if (excess <= 0) return;
  mallet.vx += excess * nx;
  mallet.vy += excess * ny;
}

/** A puck that came off the back of the mallet would go toward its own goal. Uses up `puck`. */
function keepFromPath(mallet: Mover, puck: Puck, room: number, tuning: Tuning): void {
  slide(puck, tuning, PATH_SECONDS, (duration) => {
    const toward = (mallet.x - puck.x) * puck.vx + (mallet.y - puck.y) * puck.vy;
    const time = toward > 0
      ? Math.min(toward / (puck.vx * puck.vx + puck.vy * puck.vy), duration)
      : 0;
    const x = puck.x + puck.vx * time;
    // Between the path and a rail there may be no room, and then the only way out is across.
    const refuge = x + Math.sign(mallet.x - x) * (tuning.malletRadius + tuning.puckRadius);
    if (time > 0 && refuge !== legalX(refuge, tuning)) return;
    keepFrom(mallet, x, puck.y + puck.vy * time, room, tuning);
  });
}

/** Takes away any motion toward a puck that is about to arrive, so that only a shot drives it. */
function brace(mallet: Mover, puck: Puck, room: number): void {
  const x = puck.x - mallet.x;
  const y = puck.y - mallet.y;
  const distance = length(x, y);
  const closing = Math.max(0, -(puck.vx * x + puck.vy * y));
  if (distance * (distance - room) >= closing * BRACE_SECONDS) return;
  if (mallet.vx * x + mallet.vy * y > 0) mallet.vx = mallet.vy = 0;
}

/** The nearest x and y, in the player's own view, at which a mallet is wholly in its half. */
export function legalX(x: number, tuning: Tuning): number {
  return clamp(x, tuning.malletRadius - HALF_WIDTH, HALF_WIDTH - tuning.malletRadius);
}

export function legalY(y: number, tuning: Tuning): number {
  return clamp(y, tuning.malletRadius - HALF_LENGTH, -tuning.malletRadius);
}

function turned({ x, y, vx, vy }: Mover, way: number): Mover {
  return { x: x * way, y: y * way, vx: vx * way, vy: vy * way };
}

/** Sets an idle mallet's velocity for this tick. `sway` is the swing's position, from −1 to 1. */
export function steerIdleMallet(state: State, seat: number, sway: number, tuning: Tuning): void {
  const way = facing(seat);
  const mallet = turned(state.mallets[seat], way);
  const puck = turned(state.puck, way);
  const inPlay = state.phase === "play";
  const spot = inPlay
    ? stanceSpot(mallet, puck, sway, tuning)
    : { x: sway * tuning.swingReach / 2, y: tuning.malletRadius * 2 - HOME };

  mallet.vx = (legalX(spot.x, tuning) - mallet.x) * tuning.idleEagerness;
  mallet.vy = (legalY(spot.y, tuning) - mallet.y) * tuning.idleEagerness;
  limitSpeed(mallet, tuning.idleSpeed);
  if (inPlay) {
    const reach = tuning.malletRadius + tuning.puckRadius;
    if (puck.y < mallet.y) keepFromPath(mallet, turned(puck, 1), reach + tuning.clearance, tuning);
    else keepFrom(mallet, puck.x, puck.y, reach + tuning.clearance, tuning);
    limitSpeed(mallet, tuning.idleSpeed);
    brace(mallet, puck, reach + tuning.clearance / 2);
  }
  state.mallets[seat].vx = mallet.vx * way;
  state.mallets[seat].vy = mallet.vy * way;
}
