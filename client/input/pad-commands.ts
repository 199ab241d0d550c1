/** Turns one gamepad's readings into the single steps that a menu takes. */

import type { Stick } from "../../shared/sim/controls.ts";
import { createFlickReader } from "./axes.ts";
import { type Action, type Bindings, type Direction, holderOf } from "./bindings.ts";
import { readGamepad, styleOf } from "./gamepads.ts";
import { gamepadPart } from "./wording.ts";

export type Command = Direction | "press" | "back" | "pause" | "seatMenu";

export interface Step {
  command?: Command;
  /** The button that has just gone down, whether or not it has a job. */
  button?: string;
  /** The half axis of a stick that has just been let go, whether or not it has a job. */
  flick?: string;
}

const COMMANDS: Partial<Record<Action, Command>> = {
  primary: "press",
  secondary: "back",
  pause: "pause",
  seatMenu: "seatMenu",
};
/** A stick points once pushed this far, and until it is back within `LET_GO`. */
const PUSHED = 0.6;
const LET_GO = 0.4;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;

function directionOf({ x, y }: Stick, least: number): Direction | null {
  if (Math.max(Math.abs(x), Math.abs(y)) < least) return null;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? "right" : "left";
  return y > 0 ? "up" : "down";
}

export type StepReader = (pad: Gamepad, bindings: Bindings, nowMs: number) => Step[];

export function createStepReader(): StepReader {
  let held: string[] = [];
  let pointing: Direction | null = null;
  let repeatMs = 0;
  const readFlick = createFlickReader();

  return (pad, bindings, nowMs) => {
    const down = pad.buttons.flatMap(({ pressed }, index) => pressed ? [String(index)] : []);
    const steps: Step[] = down.filter((button) => !held.includes(button)).map((button) => {
      const job = holderOf(bindings, gamepadPart(styleOf(pad)), button);
      return { button, command: job && COMMANDS[job.action] };
    });
    held = down;

    const direction = directionOf(readGamepad(pad, bindings).leftStick, pointing ? LET_GO : PUSHED);
    if (direction && (direction !== pointing || nowMs >= repeatMs)) {
      repeatMs = nowMs + (direction === pointing ? REPEAT_MS : FIRST_REPEAT_MS);
      // A d-pad's button and its direction are one step, so that they are taken or left together.
      const cross = steps.find(({ command }) => !command);
      if (cross) cross.command = direction;
      else steps.push({ command: direction });
    }
    pointing = direction;
    const flick = readFlick(pad.axes, nowMs);
    return flick ? [...steps, { flick }] : steps;
  };
}
