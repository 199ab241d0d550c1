/**
 * Lets a crowd's work onto the thread a little at a time. The event loop serves every socket that
 * is ready before it runs a timer, so hundreds of arrivals at once would hold up every room's tick.
 */

import { setImmediate } from "node:timers";

/** Each takes a few tenths of a millisecond. */
export const STEPS_PER_TURN = 2;

/** What has been begun goes first, so that a long line does not slow those who are nearly in. */
const lines = { begun: [] as (() => void)[], new: [] as (() => void)[] };
let moving = false;

function letThrough(): void {
  for (let i = 0; i < STEPS_PER_TURN; i++) (lines.begun.shift() ?? lines.new.shift())?.();
  moving = lines.begun.length + lines.new.length > 0;
  if (moving) setImmediate(letThrough);
}

/** Settles on a later turn of the event loop, after any tick that is due and any input that is in. */
export function giveWay(work: keyof typeof lines): Promise<void> {
  if (!moving) setImmediate(letThrough);
  moving = true;
  return new Promise((resolve) => lines[work].push(resolve));
}
