/** The lesson, which moves on as its learners row, however long they take. */

import { type DeviceKind, ticksIn } from "fieldhouse/rules";

/** A step is shown for at least this long, and until a stroke has been taken. */
const STEP_TICKS = ticksIn(5);
/** Someone who has taken this many strokes waits no longer for the others to take their first. */
const PATIENCE_STROKES = 6;

/** The rower's own side, or "both" for someone with two paddles. */
export type TaughtSide = "left" | "right" | "both";

export interface Progress {
  step: number;
  /** The tick on which the step began, and the most strokes that a learner had taken by then. */
  tick: number;
  strokes: number;
}

export const UNTAUGHT: Progress = { step: 0, tick: 0, strokes: 0 };

/** `strokes` has the count of each learner at this screen. */
export function advance(progress: Progress, tick: number, strokes: readonly number[]): Progress {
  const most = Math.max(...strokes);
  const isRead = tick - progress.tick >= STEP_TICKS;
  const isTried = most > progress.strokes && (!strokes.includes(0) || most >= PATIENCE_STROKES);
  return isRead && isTried ? { step: progress.step + 1, tick, strokes: most } : progress;
}

/** Nothing, past the last step. */
export function lessonAt(step: number, device: DeviceKind, side: TaughtSide): string | undefined {
  const alone = side === "both";
  const round = alone ? "outward" : `round the ${side}`;
  const keys = alone ? "{primary} and {secondary}" : "{primary}";
  const stroke = {
    keyboard: `Hold ${keys} to pull a full stroke`,
    gamepad: `Push ${alone ? "both sticks" : "the stick"} forward, then sweep ${round} to the back`,
    mouse: `Drag up, then ${round} and down, in a half circle`,
    touch: `Slide ${alone ? "both thumbs" : "your thumb"} up, then ${round} and down`,
  }[device];
  return [
    stroke,
    "Let go and glide. Stamina comes back only at rest",
    alone
      ? "Pull both paddles together to go fastest"
      : "Pull as the ring closes, in time with your partner",
    alone
      ? "A shorter stroke on one side turns you that way"
      : "To steer for the gate, let go at the amber mark",
  ][step];
}
