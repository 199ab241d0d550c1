/** One tick of movement: the mallets, the puck and every collision, in the order they happen. */

import {
  advance,
  clamp,
  rebound,
  sin,
  sweepCircle,
  TAU,
  TICK,
  type Touch,
  wrapAngle,
} from "fieldhouse/rules";
import { legalX, legalY, steerIdleMallet } from "./footwork.ts";
import { aimShot, endShot, recover } from "./shot.ts";
import { isShooting, type State } from "./state.ts";
import { strengthAfter, strike } from "./strike.ts";
import { boundaryAhead, facing, HALF_WIDTH, MAX_REBOUNDS, slow } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** Any touch stops the mallet, so that it can never squeeze the puck through a rail. */
function meetMallet(state: State, seat: number, touch: Touch, now: number, tuning: Tuning): void {
  const { puck } = state;
  const mallet = state.mallets[seat];
  if (isShooting(mallet)) {
    const held = (mallet.shotTicks - 1) * TICK + now;
    strike(puck, seat, touch, strengthAfter(mallet, held, tuning), tuning);
    state.touch = "shot";
  } else {
    rebound(puck, touch, tuning.malletBounce);
    state.touch = mallet.vx * touch.nx + mallet.vy * touch.ny > 0 ? "nudge" : "block";
  }
  endShot(mallet);
  state.toucher = seat;
  state.touches++;
}

/** Returns whether the puck went into a goal. */
function moveWithPuck(state: State, tuning: Tuning): boolean {
  const { puck, mallets } = state;
  const reach = tuning.malletRadius + tuning.puckRadius;
  let left = TICK;
  for (let events = 0; events < MAX_REBOUNDS; events++) {
    const boundary = boundaryAhead(puck, tuning, left);
    const first = sweepCircle(puck, mallets[0], reach, boundary?.time ?? left);
    const second = sweepCircle(puck, mallets[1], reach, (first ?? boundary)?.time ?? left);
    const touch = second ?? first ?? boundary;
    const time = touch?.time ?? left;
    advance(puck, time);
    advance(mallets[0], time);
    advance(mallets[1], time);
    left -= time;

    if (!touch) break;
    if (touch !== boundary) meetMallet(state, second ? 1 : 0, touch, TICK - left, tuning);
    else if (boundary.goal) return true;
    else {
      rebound(puck, touch, tuning.railBounce);
      state.rebounds++;
    }
  }
  // The host may make the puck bigger while it lies against a rail.
  puck.x = clamp(puck.x, tuning.puckRadius - HALF_WIDTH, HALF_WIDTH - tuning.puckRadius);
  slow(puck, tuning);
  return false;
}

/** Trims this tick's move to the mallet's own half, before the puck is swept against it. */
function keepInHalf(state: State, seat: number, tuning: Tuning): boolean {
  const mallet = state.mallets[seat];
  const way = facing(seat);
  const x = mallet.x + mallet.vx * TICK;
  const y = mallet.y + mallet.vy * TICK;
  const allowedX = legalX(x, tuning);
  const allowedY = legalY(y * way, tuning) * way;
  if (allowedX === x && allowedY === y) return false;
  mallet.vx = (allowedX - mallet.x) / TICK;
  mallet.vy = (allowedY - mallet.y) / TICK;
  return true;
}

function atCentreLine(state: State, seat: number, tuning: Tuning): boolean {
  const roundingError = 1e-6;
  return state.mallets[seat].y * facing(seat) > -tuning.malletRadius - roundingError;
}

/** Returns whether the puck went into a goal. Bots run this too, to see a moment ahead. */
export function move(state: State, tuning: Tuning): boolean {
  const { mallets } = state;
  state.swing = wrapAngle(state.swing + TAU * TICK / tuning.swingSeconds);
  const sway = sin(state.swing);
  for (let seat = 0; seat < 2; seat++) {
    if (isShooting(mallets[seat])) continue;
    recover(mallets[seat], tuning);
    steerIdleMallet(state, seat, sway, tuning);
  }
  const trimmed = [keepInHalf(state, 0, tuning), keepInHalf(state, 1, tuning)];

  let scored = false;
  if (state.phase === "play") scored = moveWithPuck(state, tuning);
  else for (const mallet of mallets) advance(mallet, TICK);

  for (let seat = 0; seat < 2; seat++) {
    if (!isShooting(mallets[seat])) continue;
    mallets[seat].shotTicks++;
    if (atCentreLine(state, seat, tuning)) endShot(mallets[seat]);
    // A shot keeps its line unless a rail is in the way. If it followed a puck that the other mallet
    // has turned, pressing blindly would be as good as reading the play.
    else if (trimmed[seat]) aimShot(state, seat, tuning);
  }
  return scored;
}
