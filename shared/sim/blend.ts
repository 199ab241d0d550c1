/** Smooths the drawn fields of a state: between two ticks, and across a correction. */

import type { Field, Layout } from "./layout.ts";
import { wrapAngle } from "./maths.ts";
import type { Parts } from "./values.ts";

/**
 * `base`, with each drawn field moved by `share` of the way between `from` and `to`, unless that
 * is a cut. It runs over the whole state on every frame, so it makes nothing but its result.
 */
function shift(field: Field, base: unknown, from: unknown, to: unknown, share: number): unknown {
  switch (field.kind) {
    case "real": {
      const change = (to as number) - (from as number);
      if (field.wraps) return (base as number) + wrapAngle(change) * share;
      return Math.abs(change) <= field.jump ? (base as number) + change * share : base;
    }
    case "list":
      return (base as unknown[]).map((item, index) =>
        shift(field.item, item, (from as Parts)[index], (to as Parts)[index], share)
      );
    case "struct": {
      const moved = { ...base as Parts };
      for (const name in field.fields) {
        const part = field.fields[name];
        if (part.kind !== "real" && typeof moved[name] !== "object") continue;
        moved[name] = shift(part, moved[name], (from as Parts)[name], (to as Parts)[name], share);
      }
      return moved;
    }
    default:
      return base;
  }
}

/** The state `share` of the way through the step from `before` to `after`. */
export function blendStates<T>(layout: Layout<T>, before: T, after: T, share: number): T {
  return shift(layout, after, before, after, share - 1) as T;
}

/**
 * `state`, moved by `share` of the error between what was `shown` and what was `right`. With a
 * share that falls from 1 to 0, a correction fades instead of jumping.
 */
export function offsetState<T>(layout: Layout<T>, state: T, right: T, shown: T, share: number): T {
  return shift(layout, state, right, shown, share) as T;
}
