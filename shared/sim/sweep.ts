/**
 * Exact tests of a moving circle against circles and segments, so that nothing fast passes through
 * anything. All move in straight lines for the time that is asked about.
 */

import { clamp, length } from "./maths.ts";

/** The centre of a circle, in m, and its velocity, in m/s. */
export interface Mover {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** It may move, but not turn. */
export interface Segment {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  vx?: number;
  vy?: number;
}

export interface Touch {
  /** Seconds from now. */
  time: number;
  /** The unit normal, which points from the obstacle to the mover. */
  nx: number;
  ny: number;
  /** How far the two overlap already, in m; 0 for a touch that is still to come. */
  depth: number;
}

/** The mover is at (x, y) from a fixed point, with velocity (vx, vy). */
function sweepPoint(
  x: number,
  y: number,
  vx: number,
  vy: number,
  reach: number,
  within: number,
): Touch | null {
  const closing = -(x * vx + y * vy);
  if (closing <= 0) return null;
  const gap = x * x + y * y - reach * reach;
  if (gap <= 0) {
    const distance = length(x, y);
    return { time: 0, nx: x / distance, ny: y / distance, depth: Math.max(0, reach - distance) };
  }
  const discriminant = closing * closing - (vx * vx + vy * vy) * gap;
  if (discriminant <= 0) return null;
  // This form of the smaller root loses no digits when the gap is tiny.
  const time = gap / (closing + Math.sqrt(discriminant));
  if (time > within) return null;
  return { time, nx: (x + vx * time) / reach, ny: (y + vy * time) / reach, depth: 0 };
}

/**
 * The first touch of two circles in the next `within` seconds; `reach` is the sum of their radii.
 * Two that overlap touch at once if they are closing, and not at all if they are parting.
 */
export function sweepCircle(
  mover: Readonly<Mover>,
  obstacle: Readonly<Mover>,
  reach: number,
  within: number,
): Touch | null {
  const { x, y, vx, vy } = obstacle;
  return sweepPoint(mover.x - x, mover.y - y, mover.vx - vx, mover.vy - vy, reach, within);
}

/**
 * The same for a segment with round ends, from either side. `reach` is the mover's radius plus half
 * the segment's thickness.
 */
export function sweepSegment(
  mover: Readonly<Mover>,
  segment: Readonly<Segment>,
  reach: number,
  within: number,
): Touch | null {
  const x = mover.x - segment.x1;
  const y = mover.y - segment.y1;
  const vx = mover.vx - (segment.vx ?? 0);
  const vy = mover.vy - (segment.vy ?? 0);
  const span = length(segment.x2 - segment.x1, segment.y2 - segment.y1);
  if (span === 0) return sweepPoint(x, y, vx, vy, reach, within);

  const alongX = (segment.x2 - segment.x1) / span;
  const alongY = (segment.y2 - segment.y1) / span;
  const face = y * alongX - x * alongY < 0 ? -1 : 1;
  const nx = -alongY * face;
  const ny = alongX * face;
  const gap = x * nx + y * ny - reach;
  const closing = -(vx * nx + vy * ny);
  if (gap > 0 && (closing <= 0 || gap > closing * within)) return null;

  // Where the mover comes level with the face decides between the face and an end.
  const time = gap > 0 ? gap / closing : 0;
  const along = (x + vx * time) * alongX + (y + vy * time) * alongY;
  const nearest = clamp(along, 0, span);
  if (nearest === along) return closing > 0 ? { time, nx, ny, depth: Math.max(0, -gap) } : null;
  return sweepPoint(x - alongX * nearest, y - alongY * nearest, vx, vy, reach, within);
}

export function advance(mover: Mover, seconds: number): void {
  mover.x += mover.vx * seconds;
  mover.y += mover.vy * seconds;
}

/**
 * Bounces the mover off an obstacle that does not yield, whose velocity is (vx, vy). It keeps the
 * share `restitution` of the speed at which they closed.
 */
export function rebound(mover: Mover, touch: Touch, restitution: number, vx = 0, vy = 0): void {
  const closing = (vx - mover.vx) * touch.nx + (vy - mover.vy) * touch.ny;
  if (closing <= 0) return;
  mover.vx += (1 + restitution) * closing * touch.nx;
  mover.vy += (1 + restitution) * closing * touch.ny;
}
