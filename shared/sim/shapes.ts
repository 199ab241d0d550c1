/** Convex outlines for rigid bodies, in metres. Make each once, and share it between matches. */

import { cos, length, sin, TAU } from "./maths.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Shape {
  /** Anticlockwise with y up, about the body's centre of mass. */
  readonly corners: readonly Point[];
  /** How far the outline reaches from its centre: along x, along y, and in any direction. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  readonly radius: number;
}

/** `corners` must be convex, and run anticlockwise round the origin. */
export function polygon(corners: readonly Point[]): Shape {
  return {
    corners,
    halfWidth: Math.max(...corners.map(({ x }) => Math.abs(x))),
    halfHeight: Math.max(...corners.map(({ y }) => Math.abs(y))),
    radius: Math.max(...corners.map(({ x, y }) => length(x, y))),
  };
}

/** A rectangle. `bevel` cuts its corners, so that it slides off an edge instead of catching. */
export function box(width: number, height: number, bevel = 0): Shape {
  const x = width / 2;
  const y = height / 2;
  const right = bevel > 0
    ? [{ x: x - bevel, y: -y }, { x, y: bevel - y }, { x, y: y - bevel }, { x: x - bevel, y }]
    : [{ x, y: -y }, { x, y }];
  return polygon([...right, ...right.map((corner) => ({ x: -corner.x, y: -corner.y }))]);
}

/** A regular polygon with a flat bottom, standing in for a circle. */
export function disc(radius: number, sides = 12): Shape {
  return polygon(Array.from({ length: sides }, (_, corner) => {
    const angle = TAU * (corner + 0.5) / sides;
    return { x: radius * sin(angle), y: -radius * cos(angle) };
  }));
}
