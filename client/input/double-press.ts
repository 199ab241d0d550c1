/** The rule that tells the second half of a double press from a press of its own. */

export const DOUBLE_PRESS_MS = 400;
/** How far a finger strays between two taps. The centres of two buttons are at least 44 px apart. */
const SAME_SPOT_PX = 30;

export interface Press {
  /** Since the epoch, so that it still holds on the next page. */
  ms: number;
  /** In CSS pixels. A keyboard or a gamepad has one spot, until its focus is moved. */
  x: number;
  y: number;
  /** What was pressed, if that is known. */
  control?: object;
  /** Whether it is a stepper: something that is meant to be pressed again and again. */
  repeats: boolean;
}

/**
 * Any press but a stepper's changes what is there, does something for good, or would do nothing a
 * second time. So there is no need to wait and see which, and a slow server makes no difference.
 */
export function isDoublePress(last: Press, next: Press): boolean {
  const elapsedMs = next.ms - last.ms;
  if (elapsedMs < 0 || elapsedMs >= DOUBLE_PRESS_MS) return false;
  if (last.repeats && next.repeats) return false;
  const isSameControl = next.control !== undefined && next.control === last.control;
  return isSameControl || Math.hypot(next.x - last.x, next.y - last.y) <= SAME_SPOT_PX;
}
