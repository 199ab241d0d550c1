/** A shot: the mallet's run at the puck. */

import { approach, length, TICK } from "fieldhouse/rules";
import { findIntercept } from "./intercept.ts";
import type { Mallet, State } from "./state.ts";
import { facing } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** It stays the same for the whole of a shot. */
export function shotSpeed(mallet: Mallet, tuning: Tuning): number {
  return tuning.shotSpeed * mallet.vigour;
}

/**
 * Points the mallet along its intercept. If the puck will be in a goal first, the mallet dives for
 * the spot where it goes in. With no puck in play, it lunges straight ahead.
 */
export function aimShot(state: State, seat: number, tuning: Tuning): void {
  const mallet = state.mallets[seat];
  const speed = shotSpeed(mallet, tuning);
  const inPlay = state.phase === "play";
  const target = inPlay ? findIntercept(mallet, speed, state.puck, tuning).puck : mallet;
  const x = target.x - mallet.x;
  const y = target.y - mallet.y;
  const distance = length(x, y);
  mallet.vx = speed * (distance > 0 ? x / distance : 0);
  mallet.vy = speed * (distance > 0 ? y / distance : facing(seat));
}

export function startShot(state: State, seat: number, tuning: Tuning): void {
  state.mallets[seat].shotTicks = 1;
  aimShot(state, seat, tuning);
}

export function endShot(mallet: Mallet): void {
  mallet.shotTicks = mallet.vx = mallet.vy = 0;
}

/** The next shot is slower if it comes at once, so that mashing the button does not pay. */
export function letGo(mallet: Mallet, tuning: Tuning): void {
  endShot(mallet);
  mallet.vigour = tuning.hurriedSpeed;
}

/** One tick's rest for an idle mallet. */
export function recover(mallet: Mallet, tuning: Tuning): void {
  mallet.vigour = approach(mallet.vigour, 1, TICK / tuning.recoverySeconds);
}
