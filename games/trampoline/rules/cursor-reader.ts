/** A hovering mouse. It takes the trampoline by moving, so one left lying never fights the keys. */

import type { Pad } from "fieldhouse/rules";
import type { Input } from "./input.ts";

/** More than a bump of the desk, in half-widths of the lane. */
const DELIBERATE_MOVE = 0.12;

/** `overruled` says that keys, a stick or a finger are moving the trampoline. */
export function createCursorReader(): (
  pad: Pad,
  dancing: boolean,
  overruled: boolean,
) => Partial<Input> | null {
  let parkedAt: number | null = null;
  let leading = false;
  return ({ cursor }, dancing, overruled) => {
    if (!cursor) return null;
    if (overruled || parkedAt === null) {
      parkedAt = cursor.x;
      leading = false;
    }
    leading ||= Math.abs(cursor.x - parkedAt) > DELIBERATE_MOVE;
    return leading && !dancing ? { pointing: true, aim: cursor.x } : null;
  };
}
