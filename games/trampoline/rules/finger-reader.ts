/** Fingers and the mouse. A touch keeps the job that it began with, whatever happens meanwhile. */

import { clamp, length, type Pointer } from "fieldhouse/rules";
import { directionOf } from "./directions.ts";
import type { Input } from "./input.ts";

/** In reaches. A sideways slide sags a little, which should not charge. */
const PULL_SLACK = 0.2;
const FULL_PULL = 1.4;
/** A swipe counts as soon as it is this long, or, if shorter, when the finger lifts. */
const SURE_SWIPE = 0.7;
const SHORTEST_SWIPE = 0.3;

type Job = "move" | "swipe" | "spent";

function grip({ x, dy, lifted }: Pointer): Partial<Input> {
  const pull = clamp((-dy - PULL_SLACK) / (FULL_PULL - PULL_SLACK), 0, 1);
  return { pointing: true, aim: x, hold: !lifted, pull: lifted ? 0 : pull };
}

/** The reader gives null unless a finger is on the trampoline. Swipes go to `onSwipe`. */
export function createFingerReader(
  onSwipe: (direction: number) => void,
): (pointers: readonly Pointer[], dancing: boolean) => Partial<Input> | null {
  let jobs = new Map<number, Job>();

  function jobOf({ id, dx, dy, lifted }: Pointer, dancing: boolean): Job {
    const job = jobs.get(id) ?? (dancing ? "swipe" : "move");
    if (job !== "swipe") return job;
    if (!dancing) return "spent";
    if (length(dx, dy) < (lifted ? SHORTEST_SWIPE : SURE_SWIPE)) return job;
    onSwipe(directionOf(dx, dy));
    return "spent";
  }

  return (pointers, dancing) => {
    const stillDown = new Map<number, Job>();
    let mover: Pointer | undefined;
    for (const pointer of pointers) {
      const job = jobOf(pointer, dancing);
      if (job === "move") mover ??= pointer;
      if (!pointer.lifted) stillDown.set(pointer.id, job);
    }
    jobs = stillDown;
    return mover ? grip(mover) : null;
  };
}
