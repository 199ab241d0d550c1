/**
 * Which of its own ticks a match is on at each server tick. (Server ticks count sixtieths of a second
 * of the process's life, and never stop.) The match runs up to one tick, holds there, and runs on.
 * That one shape is the opening countdown, a pause, and an instant replay.
 */
export interface MatchClock {
  /** Grows with each pause and resume. A sample stamped in an older era is void. */
  era: number;
  holdTick: number;
  holdFrom: number;
  /** Null until the end of the hold is known. */
  holdUntil: number | null;
  /** What screens show during the hold. In a `playOut`, the server runs on ahead, to the end. */
  showing: "nothing" | "countdown" | "replay" | "playOut";
}
