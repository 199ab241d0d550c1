/** Smooths the drawn fields of a state: between two ticks, and across a correction. */

import type { Field, Layout } from "./layout.ts";
import { wrapAngle } from "./maths.ts";
import { mapLeaves } from "./values.ts";

/** How far a drawn field moves from one value to the other; null if it cuts, or is not drawn. */
function glide(field: Field, from: unknown, to: unknown): number | null {
  if (field.kind !== "real") return null;
  const change = (to as number) - (from as number);
  if (field.wraps) return wrapAngle(change);
  return Math.abs(change) <= field.jump ? change : null;
}

/** The state `share` of the way through the step from `before` to `after`. */
export function blendStates<T>(layout: Layout<T>, before: T, after: T, share: number): T {
  return mapLeaves(layout, [before, after], (field, [from, to]) => {
    const change = glide(field, from, to);
    return change === null ? to : (to as number) - change * (1 - share);
  });
}

/**
 * `state`, moved by `share` of the error between what was `shown` and what was `right`. With a
 * share that falls from 1 to 0, a correction fades instead of jumping.
 */
export function offsetState<T>(layout: Layout<T>, state: T, right: T, shown: T, share: number): T {
  return mapLeaves(layout, [state, right, shown], (field, [value, from, to]) => {
    const error = glide(field, from, to);
    return error === null ? value : (value as number) + error * share;
  });
}
