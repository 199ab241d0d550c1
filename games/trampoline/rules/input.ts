import { axis, button, choice, type InputOf } from "fieldhouse/rules";
import { DIRECTIONS } from "./directions.ts";

export const inputLayout = {
  /** Whether a finger or a mouse is placing the trampoline, and where: −1 is the left wall. */
  pointing: button(),
  aim: axis(64),
  /** Keys and sticks push the trampoline instead. */
  steer: axis(4),
  /** Letting go exposes the charge. */
  hold: button(),
  /** How fast a hold charges, from 0 to 1. */
  pull: axis(4),
  /** 0 for none, or one more than a direction. */
  swipe: choice(DIRECTIONS.length + 1),
};

export type Input = InputOf<typeof inputLayout>;

export const AT_REST: Readonly<Input> = {
  pointing: false,
  aim: 0,
  steer: 0,
  hold: false,
  pull: 0,
  swipe: 0,
};
