export const TICKS_PER_SECOND = 60;
/** The length of one tick, in seconds. */
export const TICK = 1 / TICKS_PER_SECOND;
export const TICK_MS = 1000 / TICKS_PER_SECOND;

/** The nearest whole number of ticks to a time in seconds. */
export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}
