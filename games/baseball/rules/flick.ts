/** Tells a finger's or a mouse's flicks from its taps, holds and slow drags. */

import { clamp, length, lerp, type Pad, type Pointer } from "fieldhouse/rules";

/** In reaches, and reaches a second. */
const FLICK_LENGTH = 0.4;
const SLOWEST_FLICK = 3.5;
const BEST_FLICK = 14;
const TAP_SLOP = 0.2;
const TAP_MS = 250;
const SLOWEST_QUALITY = 0.35;
/** Moves are reported less often than the reader is called, so a shorter lull means nothing. */
const LULL_MS = 50;

interface Mark extends Pick<Pointer, "x" | "y" | "dx" | "dy"> {
  ms: number;
  tick: number;
}

export interface Flick {
  /** The tick on show when the finger set off, and where on the surface it was. */
  tick: number;
  x: number;
  y: number;
  /** Its direction, of length 1. */
  right: number;
  up: number;
  /** From 0 to 1: fast and straight is best. */
  quality: number;
}

export interface Touch {
  /** Where the finger is, or was when its flick began. */
  x: number;
  y: number;
  ageMs: number;
  /** Set from the moment that it is recognised until the finger lifts. */
  flick: Flick | null;
  tapped: boolean;
}

function gap(from: Mark, to: Mark): number {
  return length(to.dx - from.dx, to.dy - from.dy);
}

function speedBetween(from: Mark, to: Mark): number {
  return gap(from, to) * 1000 / Math.max(to.ms - from.ms, 1);
}

function measureFlick(start: Mark, end: Mark, travelled: number): Flick {
  const reach = gap(start, end);
  const pace = (speedBetween(start, end) - SLOWEST_FLICK) / (BEST_FLICK - SLOWEST_FLICK);
  return {
    tick: start.tick,
    x: start.x,
    y: start.y,
    right: (end.dx - start.dx) / reach,
    up: (end.dy - start.dy) / reach,
    quality: lerp(SLOWEST_QUALITY, 1, clamp(pace, 0, 1)) * reach / travelled,
  };
}

/** Follows the newest pointer. The function returns null while there is none. */
export function createTouchReader(): (pad: Pad) => Touch | null {
  let id: number | null = null;
  /** The last moment at rest or dawdling, the last move, and the last reading. */
  let start: Mark, moved: Mark, seen: Mark;
  let travelled = 0;
  let flick: Flick | null = null;

  return (pad) => {
    const pointer = pad.pointers.at(-1);
    if (!pointer) return id = null;
    const { x, y, dx, dy, ageMs, lifted } = pointer;
    const now = { x, y, dx, dy, ms: pad.nowMs, tick: pad.tick };
    if (pointer.id !== id) {
      start = moved = seen = now;
      travelled = 0;
      flick = null;
    }
    id = lifted ? null : pointer.id;

    if (!flick && gap(moved, now) > 0) {
      if (travelled === 0 || seen.ms - moved.ms > LULL_MS) {
        start = moved = seen;
        travelled = 0;
      }
      travelled += gap(moved, now);
      if (speedBetween(moved, now) < SLOWEST_FLICK && speedBetween(start, now) < SLOWEST_FLICK) {
        start = now;
        travelled = 0;
      } else if (gap(start, now) >= FLICK_LENGTH) flick = measureFlick(start, now, travelled);
      moved = now;
    }
    seen = now;

    const tapped = lifted && !flick && ageMs < TAP_MS && length(dx, dy) < TAP_SLOP;
    return { x: flick?.x ?? x, y: flick?.y ?? y, ageMs, flick, tapped };
  };
}
