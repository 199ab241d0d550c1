import { type DeviceKind, ticksIn } from "fieldhouse/rules";

const LESSON_TICKS = ticksIn(7);
const HOLD: Record<DeviceKind, string> = {
  keyboard: "Hold {primary}",
  gamepad: "Hold {primary}",
  mouse: "Hold a mouse button",
  touch: "Touch and hold",
};

/** The first lesson stays until the player has hit the puck, on tick `firstHit`. */
export function lessonAt(
  tick: number,
  firstHit: number | null,
  device: DeviceKind,
): string | undefined {
  if (firstHit === null) return `${HOLD[device]} until your mallet hits the puck`;
  return [
    "Timing is your aim: press as the dotted line swings onto the goal",
    "Puck coming at you? Press to block it. A longer run hits harder",
  ][Math.floor(Math.max(0, tick - firstHit) / LESSON_TICKS)];
}
