import { axis, button, type InputOf } from "fieldhouse/rules";

export const inputLayout = {
  /** Running speed, to the right. */
  move: axis(4),
  jump: button(),
  swing: button(),
  /** Steering, right and up the screen. It is read on the tick that the stick meets the ball. */
  aimX: axis(4),
  aimY: axis(4),
};

export type Input = InputOf<typeof inputLayout>;
