/**
 * Lets a crowd's work onto the thread a little at a time. The event loop serves every socket that
 * is ready before it runs a timer, so hundreds of arrivals at once would hold up every room's tick.
 */

import { setImmediate, setTimeout } from "node:timers";
import { TICK_MS } from "../../shared/sim/time.ts";

/** Each takes a few tenths of a millisecond. */
export const STEPS_PER_TURN = 2;
/** Those who have just got in send many messages, which are not paced, and need the rest. */
export const STEPS_PER_TICK = 24;
/** Beyond this, as when a full server restarts, resting would make people's requests time out. */
export const LONG_LINE = 1200;

/** What has been begun goes first, so that a long line does not slow those who are nearly in. */
const lines = { begun: [] as (() => void)[], new: [] as (() => void)[] };
let moving = false;
let allowance = { steps: 0, untilMs: 0 };

function letThrough(): void {
  const nowMs = performance.now();
  if (nowMs >= allowance.untilMs || lines.new.length > LONG_LINE) {
    allowance = { steps: STEPS_PER_TICK, untilMs: nowMs + TICK_MS };
  }
  for (let i = 0; i < STEPS_PER_TURN && allowance.steps > 0; i++) {
    const next = lines.begun.shift() ?? lines.new.shift();
    if (next) allowance.steps--;
    next?.();
  }
  moving = lines.begun.length + lines.new.length > 0;
  if (!moving) return;
  if (allowance.steps > 0) setImmediate(letThrough);
  else setTimeout(letThrough, allowance.untilMs - nowMs);
}

/** Settles on a later turn of the event loop, after any tick that is due and any input that is in. */
export function giveWay(work: keyof typeof lines): Promise<void> {
  if (!moving) setImmediate(letThrough);
  moving = true;
  return new Promise((resolve) => lines[work].push(resolve));
}
