/** Each side's mark as a shape, for portraits and figures. It is the same as `SIDES` has in text. */

import { cos, roundTo, sin, TAU } from "../sim/maths.ts";

/** x is to the right and y is up, within `MARK_RADIUS` of the middle. */
export type Corner = readonly [x: number, y: number];

export const MARK_RADIUS = 6.5;

/** Corners evenly round the middle, clockwise from the top, at each of `radii` in turn. */
function around(count: number, ...radii: number[]): Corner[] {
  return Array.from({ length: count }, (_, corner) => {
    const [angle, radius] = [TAU * corner / count, radii[corner % radii.length]];
    return [roundTo(radius * sin(angle), 1), roundTo(radius * cos(angle), 1)];
  });
}

/** A shape from its right half, top to bottom. */
function mirrored(...right: Corner[]): Corner[] {
  const left = right.filter(([x]) => x > 0).map(([x, y]): Corner => [-x, y]);
  return [...right, ...left.reverse()];
}

const OUTLINES = {
  disc: around(12, 4.7),
  triangle: mirrored([0, 6], [5.5, -3.5]),
  square: mirrored([4, 4], [4, -4]),
  diamond: mirrored([0, 6], [6, 0], [0, -6]),
  star: around(10, 6.5, 2.8),
  heart: mirrored([0, 2.5], [2, 4.5], [4, 4.3], [5.5, 2.5], [5, 0], [0, -5.5]),
  cross: mirrored([2, 6], [2, 2], [6, 2], [6, -2], [2, -2], [2, -6]),
  wedge: mirrored([5.5, 3.5], [0, -6]),
};

/** By side. */
export const MARK_OUTLINES: readonly (readonly Corner[])[] = Object.values(OUTLINES);
