import type { Pad } from "../../shared/sim/controls.ts";
import { TICK_MS } from "../../shared/sim/time.ts";

/** The longest that a game's reader goes without a reading, by the clock that it is given. */
const LONGEST_GAP_MS = 40;
/** After a longer silence the page was asleep, and what was held then is stale. */
const LONGEST_STALL_MS = 1000;

/**
 * No timer runs while a page is busy drawing. These are the readings that it would have made
 * between `last` and `nowMs`, so that a gesture which a game times comes out whole at any frame rate.
 */
export function missedReadings(last: Pad, nowMs: number): Pad[] {
  const gapMs = nowMs - last.nowMs;
  if (gapMs <= LONGEST_GAP_MS || gapMs > LONGEST_STALL_MS) return [];
  const steps = Math.ceil(gapMs / LONGEST_GAP_MS);
  const stillDown = last.pointers.filter(({ lifted }) => !lifted);
  return Array.from({ length: steps }, (_, step) => {
    const laterMs = (step + 1) * gapMs / steps;
    return {
      ...last,
      nowMs: last.nowMs + laterMs,
      tick: last.tick + Math.floor(laterMs / TICK_MS),
      pointers: stillDown.map((pointer) => ({ ...pointer, ageMs: pointer.ageMs + laterMs })),
    };
  });
}
