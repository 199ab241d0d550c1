/** Reads a `MatchClock`, alike on the server and on every device. */

import type { MatchClock } from "../protocol/match-clock.ts";
import { ticksIn } from "../sim/time.ts";

/** With a fraction, if `serverTick` has one. */
export function tickAt({ holdTick, holdFrom, holdUntil }: MatchClock, serverTick: number): number {
  const after = holdUntil === null ? 0 : Math.max(serverTick - holdUntil, 0);
  return Math.max(holdTick + Math.min(serverTick - holdFrom, 0) + after, 0);
}

export function isHeld({ holdFrom, holdUntil }: MatchClock, serverTick: number): boolean {
  return serverTick >= holdFrom && (holdUntil === null || serverTick < holdUntil);
}

/** The clock of a match that stands at `tick` from `serverTick` on. */
export function heldClock(era: number, tick: number, serverTick: number): MatchClock {
  return { era, holdTick: tick, holdFrom: serverTick, holdUntil: null, showing: "nothing" };
}

/** No device runs further ahead of the server than this, however slow its connection. */
export const MAX_CLIENT_LEAD_TICKS = 30;

/** How long a goal is celebrated before the hold for its replay. It exceeds every client's lead. */
export const CELEBRATION_TICKS = ticksIn(1);
/** A replay runs a little past its goal, and ends a little before the hold does. */
const AFTERMATH_TICKS = ticksIn(0.3);
const GET_READY_TICKS = ticksIn(0.5);

/** The past tick that an instant replay of `seconds` is showing; null outside of one. */
export function replayTickAt(
  clock: MatchClock,
  serverTick: number,
  seconds: number,
): number | null {
  if (clock.showing !== "replay" || clock.holdUntil === null) return null;
  const share = (serverTick - clock.holdFrom) /
    (clock.holdUntil - GET_READY_TICKS - clock.holdFrom);
  if (share < 0 || share >= 1) return null;
  const last = clock.holdTick - CELEBRATION_TICKS + AFTERMATH_TICKS;
  return Math.max(last - (1 - share) * ticksIn(seconds), 0);
}
