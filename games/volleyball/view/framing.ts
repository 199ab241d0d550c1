/** How much of the court is in sight: all of it, or on an upright screen, the part that is in play. */

import { clamp } from "fieldhouse/rules";
import { easeShare } from "fieldhouse/view";
import type { Court } from "../rules/court.ts";

/** What must be in sight beyond the walls and below the floor, in m, and above it, in lob heights. */
const MARGIN = { side: 0.7, below: 2, above: 1.5 };
/** The share of any spare height that goes to the ground rather than the sky. */
const SPARE_BELOW = 0.4;
/** In m: the narrowest view, and the room that it would like and must have round each subject. */
const CLOSEST = 9.5;
const ROOM = { wanted: 1.2, least: 0.6 };
/** How fast an edge moves, per second. It closes in slowly, so the view is calm through a rally. */
const RATE = { out: 5, in: 1.2 };

/** In m, in the plane of play. */
export interface Extent {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export function wholeCourt(court: Court, aspect: number): Extent {
  const needed = MARGIN.below + MARGIN.above * court.lobHeight;
  const height = Math.max(needed, 2 * (court.halfWidth + MARGIN.side) / aspect);
  const bottom = -MARGIN.below - SPARE_BELOW * (height - needed);
  const right = height * aspect / 2;
  return { left: -right, right, bottom, top: bottom + height };
}

/** A view that closes in on the play. The floor stays at one height on the screen. */
export class CloseUp {
  /** How far the view reaches to the left and to the right of the net. */
  #reach: number[] | null = null;

  /** `subjects` are the x of all that must stay in sight; the ball will land at `expected`. */
  follow(
    court: Court,
    aspect: number,
    subjects: readonly number[],
    expected: number,
    { elapsed, cut }: { elapsed: number; cut: boolean },
  ): Extent {
    const whole = wholeCourt(court, aspect);
    const [left, right] = this.#reach = [-1, 1].map((way, edge) => {
      const furthest = Math.max(...subjects.map((x) => way * x));
      const wanted = Math.max(furthest, way * expected) + ROOM.wanted;
      const reach = this.#reach?.[edge] ?? whole.right;
      const share = easeShare(wanted > reach ? RATE.out : RATE.in, elapsed, cut);
      return clamp(reach + share * (wanted - reach), furthest + ROOM.least, whole.right);
    });
    const lobsFit = whole.right * MARGIN.above * court.lobHeight / whole.top;
    const half = Math.min(Math.max((left + right) / 2, CLOSEST / 2, lobsFit), whole.right);
    const middle = clamp((right - left) / 2, half - whole.right, whole.right - half);
    const scale = half / whole.right;
    return {
      left: middle - half,
      right: middle + half,
      bottom: scale * whole.bottom,
      top: scale * whole.top,
    };
  }
}
