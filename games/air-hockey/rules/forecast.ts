/** What is about to happen, as a player can judge it. The aiming line and the bots share this. */

import { length, type Point } from "fieldhouse/rules";
import { findIntercept } from "./intercept.ts";
import { shotSpeed } from "./shot.ts";
import type { Puck, State } from "./state.ts";
import { strengthAfter, strike } from "./strike.ts";
import { facing, seatAt, slide } from "./table.ts";
import type { Tuning } from "./tuning.ts";

export interface Path {
  /** The start, each rebound and the end. */
  corners: Point[];
  /** The seat whose goal it ends in, if any. */
  goalOf: number | null;
}

/**
 * Where the puck will go if no mallet touches it, until it stops or turns back from an end. Drag
 * never bends a path: it only limits its length, to 1 / drag seconds at the present speed.
 */
export function forecastPath(start: Readonly<Puck>, tuning: Tuning): Path {
  const puck = { x: start.x, y: start.y, vx: start.vx, vy: start.vy };
  const corners: Point[] = [{ x: puck.x, y: puck.y }];
  const scored = slide(puck, tuning, 1 / tuning.puckDrag, (duration) => {
    const turnedBack = puck.vy * start.vy < 0 && puck.y * start.y <= 0;
    if (!turnedBack) {
      corners.push({ x: puck.x + puck.vx * duration, y: puck.y + puck.vy * duration });
    }
    return turnedBack;
  });
  return { corners, goalOf: scored ? seatAt(puck.y) : null };
}

export interface ShotForecast {
  /** Where the mallet meets the puck, and after how long. */
  contact: Point;
  seconds: number;
  strength: number;
  /** The puck as it leaves the mallet. */
  puck: Puck;
}

/** What a press now would do if it were held; null if it would not reach the puck. */
export function forecastShot(state: State, seat: number, tuning: Tuning): ShotForecast | null {
  if (state.phase !== "play") return null;
  const mallet = state.mallets[seat];
  const speed = shotSpeed(mallet, tuning);
  const { meets, seconds, puck } = findIntercept(mallet, speed, state.puck, tuning);
  const distance = length(puck.x - mallet.x, puck.y - mallet.y);
  if (!meets || distance === 0) return null;

  const normal = { nx: (puck.x - mallet.x) / distance, ny: (puck.y - mallet.y) / distance };
  const run = seconds * speed;
  const contact = { x: mallet.x + normal.nx * run, y: mallet.y + normal.ny * run };
  if (contact.y * facing(seat) > -tuning.malletRadius) return null;
  const strength = strengthAfter(mallet, seconds, tuning);
  strike(puck, seat, normal, strength, tuning);
  return { contact, seconds, strength, puck };
}
