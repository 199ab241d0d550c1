/** What the dialog calls each job that a key can have, and what it says of a change. */

import { type Action, type Rebinding, type Slot } from "../input/bindings.ts";
import { namesAt, type Rig } from "../input/wording.ts";

export const JOBS: Record<Action, string> = {
  "primary": "Main action",
  "secondary": "Second action",
  "pause": "Pause",
  "seatMenu": "Game's menu",
  "leftStick.up": "Up",
  "leftStick.left": "Left",
  "leftStick.down": "Down",
  "leftStick.right": "Right",
  "rightStick.up": "Other up",
  "rightStick.left": "Other left",
  "rightStick.down": "Other down",
  "rightStick.right": "Other right",
  "leftAnalog.up": "Left stick up",
  "leftAnalog.left": "Left stick left",
  "leftAnalog.down": "Left stick down",
  "leftAnalog.right": "Left stick right",
  "rightAnalog.up": "Right stick up",
  "rightAnalog.left": "Right stick left",
  "rightAnalog.down": "Right stick down",
  "rightAnalog.right": "Right stick right",
};

export function jobOf({ part, action }: Slot): string {
  const owner = part === "left" ? "Player 1: " : part === "right" ? "Player 2: " : "";
  return owner + JOBS[action];
}

/** `rig` is as it is after the change, and `key` is the name of what was pressed. */
export function reportOf(change: Rebinding, slot: Slot, key: string, rig: Rig): string {
  const done = `“${jobOf(slot)}” is now ${key}.`;
  switch (change.outcome) {
    case "bound":
      return done;
    case "taken":
      return `${done} “${jobOf(change.from)}” keeps ${namesAt(rig, change.from).join(", ")}.`;
    case "swapped":
      return `${done} “${jobOf(change.from)}” had it, and is now ${
        namesAt(rig, change.from).join(", ")
      }.`;
    case "needed":
      return `${key} is all that “${jobOf(change.from)}” has. Press another.`;
    case "reserved":
      return "That key belongs to the browser. Press another, or Escape.";
  }
}
