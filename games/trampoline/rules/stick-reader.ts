/** Keys, d-pads and sticks. As with a finger, a push keeps the job that it began with. */

import { length, type Pad, type Stick } from "fieldhouse/rules";
import { directionOf } from "./directions.ts";
import type { Input } from "./input.ts";

/** A stick swipes when pushed this far, and can swipe again once it is back within `CENTRED`. */
const PUSHED = 0.7;
const CENTRED = 0.4;
/** The two keys of a diagonal never go down together: this is how long the second may take. */
const CHORD_MS = 70;
const CENTRE: Stick = { x: 0, y: 0 };

const size = ({ x, y }: Stick) => length(x, y);

/** What is left of `used` after any of it has been let go. */
function stillHeld(used: Stick, { stick, device }: Pad): Stick {
  if (device !== "keyboard") return size(stick) < CENTRED ? CENTRE : used;
  return { x: stick.x === used.x ? used.x : 0, y: stick.y === used.y ? used.y : 0 };
}

/** Keys count one by one, so that fingers can roll from each to the next. A stick is one thing. */
function unused(used: Stick, { stick, device }: Pad): Stick {
  if (device !== "keyboard") return size(used) > 0 ? CENTRE : stick;
  return { x: stick.x - used.x, y: stick.y - used.y };
}

/** Swipes go to `onSwipe`. */
export function createStickReader(
  onSwipe: (direction: number) => void,
): (pad: Pad, dancing: boolean) => Partial<Input> {
  let wasDancing = false;
  let last = CENTRE;
  /** A push that has done its job, and is ignored until it is let go. */
  let used = CENTRE;
  let chord: { widest: Stick; sinceMs: number } | null = null;

  function dance(push: Stick, pad: Pad): void {
    if (!chord && size(push) < PUSHED) return;
    chord ??= { widest: push, sinceMs: pad.nowMs };
    if (size(push) > size(chord.widest)) chord.widest = push;
    const { x, y } = chord.widest;
    const settled = size(push) < CENTRED || Math.abs(x * y) === 1;
    if (!settled && pad.nowMs - chord.sinceMs < CHORD_MS) return;
    onSwipe(directionOf(x, y));
    chord = null;
    if (size(push) >= CENTRED) used = pad.stick;
  }

  return (pad, dancing) => {
    if (dancing !== wasDancing) {
      used = last;
      chord = null;
    }
    wasDancing = dancing;
    last = pad.stick;
    used = stillHeld(used, pad);
    const push = unused(used, pad);
    if (dancing) {
      dance(push, pad);
      return {};
    }
    const hold = pad.primary || pad.secondary || (pad.device === "keyboard" && push.y < 0);
    return { steer: push.x, hold, pull: hold ? 1 : 0 };
  };
}
