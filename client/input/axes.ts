/** A gamepad's axes, each as two halves that can be bound like buttons: "axis0-" and "axis0+". */

const HALF_AXIS = /^axis(\d\d?)([+-])$/;
/** A stick counts as pushed from this far, and as let go within `CENTRED`. */
const PUSHED = 0.6;
const CENTRED = 0.3;
/** A stick that is let go stays at the centre for this long, where a trigger only passes it. */
const SETTLE_MS = 120;

export interface HalfAxis {
  index: number;
  sign: 1 | -1;
}

/** Null for a code that is a key's or a button's. */
export function halfAxisOf(code: string): HalfAxis | null {
  const [, index, sign] = HALF_AXIS.exec(code) ?? [];
  return index ? { index: Number(index), sign: sign === "+" ? 1 : -1 } : null;
}

/** How far the half that `code` names is pushed, from 0 to 1. */
export function pushOf(axes: readonly number[], code: string): number {
  const half = halfAxisOf(code);
  return half ? Math.min(Math.max(half.sign * (axes[half.index] ?? 0), 0), 1) : 0;
}

/**
 * Makes a function that is given each reading of a gamepad's axes, and names the half of any stick
 * that was pushed and has just been let go. Only that tells a stick from a trigger or a hat, which
 * rests at one end and would be held for ever if it were bound.
 */
export function createFlickReader(): (axes: readonly number[], nowMs: number) => string | null {
  /** The axes that have been seen to rest at the centre. */
  const sticks = new Set<number>();
  /** By axis: when it was last off centre, and its furthest push since it rested. */
  const moves = new Map<number, { lastMs: number; furthest: number }>();

  return (axes, nowMs) => {
    const letGo: { index: number; furthest: number }[] = [];
    axes.forEach((value, index) => {
      const { lastMs = -Infinity, furthest = 0 } = moves.get(index) ?? {};
      if (Math.abs(value) > CENTRED) {
        // On a tie the first stands, since a stick may spring back past its centre.
        const isFurther = Math.abs(value) > Math.abs(furthest);
        moves.set(index, { lastMs: nowMs, furthest: isFurther ? value : furthest });
      } else if (nowMs - lastMs >= SETTLE_MS) {
        if (sticks.has(index) && Math.abs(furthest) >= PUSHED) letGo.push({ index, furthest });
        sticks.add(index);
        moves.delete(index);
      }
    });
    const [flick] = letGo.sort((a, b) => Math.abs(b.furthest) - Math.abs(a.furthest));
    return flick ? `axis${flick.index}${flick.furthest > 0 ? "+" : "-"}` : null;
  };
}
