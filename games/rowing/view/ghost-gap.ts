/** How far behind its ghost a boat is, in time, as a timekeeper on the bank would have it. */

import { TICK_MS } from "fieldhouse/rules";
import type { Boat } from "../rules/state.ts";

type Run = Pick<Boat, "along" | "penaltyMs">;

/** When a boat first came to each place on the river. */
class Trail {
  #marks: { along: number; tick: number }[] = [];

  note({ along }: Run, tick: number): void {
    if (along > (this.#marks.at(-1)?.along ?? -Infinity)) this.#marks.push({ along, tick });
  }

  /** For a place that it has reached. Null if it passed there before this page was watching. */
  passedAt({ along }: Run): number | null {
    if (along < this.#marks[0].along) return null;
    const index = this.#marks.findIndex((mark) => mark.along >= along);
    const after = this.#marks[index];
    if (index === 0) return after.tick;
    // A slow device draws few frames, so its marks are far apart.
    const before = this.#marks[index - 1];
    const share = (along - before.along) / (after.along - before.along);
    return before.tick + share * (after.tick - before.tick);
  }
}

/** Call the result on each frame. It gives ms, with penalties, negative for a lead; or null. */
export function createGapTimer(): (own: Run, ghost: Run, tick: number) => number | null {
  const [ownTrail, ghostTrail] = [new Trail(), new Trail()];
  return (own, ghost, tick) => {
    ownTrail.note(own, tick);
    ghostTrail.note(ghost, tick);
    const isBehind = own.along < ghost.along;
    const passedAt = isBehind ? ghostTrail.passedAt(own) : ownTrail.passedAt(ghost);
    if (passedAt === null) return null;
    // Boats that lie level at the start are level, however long they lie there.
    const apartMs = own.along === ghost.along ? 0 : (tick - passedAt) * TICK_MS;
    return (isBehind ? apartMs : -apartMs) + own.penaltyMs - ghost.penaltyMs;
  };
}
