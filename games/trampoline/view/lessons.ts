/** What a first run teaches, each thing as it comes up. */

import type { DeviceKind } from "fieldhouse/rules";
import { type Act, isOver } from "../rules/state.ts";

const LESSONS = {
  move: {
    touch: "Slide a finger to keep the trampoline underneath",
    mouse: "Move the mouse to keep the trampoline underneath",
    keyboard: "Keep the trampoline underneath with {sideways}",
    gamepad: "Keep the trampoline underneath with the stick",
  },
  charge: {
    touch: "Now pull your finger down to charge",
    mouse: "Now hold the button and drag down to charge",
    keyboard: "Now hold {primary} to charge",
    gamepad: "Now hold {primary} to charge",
  },
  dance: {
    touch: "Swipe the way the big arrow points",
    mouse: "Drag the way the big arrow points",
    keyboard: "Press the key for the big arrow",
    gamepad: "Flick the stick the way the big arrow points",
  },
} satisfies Record<string, Record<DeviceKind, string>>;

const RELEASE_LESSON = "Let go as their feet drop into the glow";
const CATCH_LESSON = "The dance is over: catch them!";
const AIM_LESSON = "The middle sends them straight up, and the ends sideways";

/** How many of each thing it takes to have learnt it. */
export const LEARNT = { landings: 2, arrows: 6 };
const CHARGE_UNDER_WAY = 0.4;

export function lessonFor(act: Act, device: DeviceKind): string | null {
  const { performer, bed, counts, dance } = act;
  if (isOver(act)) return null;
  if (performer.phase === "dancing") {
    return dance.first < LEARNT.arrows ? LESSONS.dance[device] : null;
  }
  if (counts.dances === 0) {
    if (bed.charge > CHARGE_UNDER_WAY) return RELEASE_LESSON;
    if (act.power > CHARGE_UNDER_WAY) return null;
    return LESSONS[counts.landings < LEARNT.landings ? "move" : "charge"][device];
  }
  if (counts.dances > 2) return null;
  const backFromDance = act.power > 0 && performer.vy < 0;
  if (counts.dances === 1 && backFromDance) return CATCH_LESSON;
  return act.power === 0 || backFromDance ? AIM_LESSON : null;
}
