/**
 * The part of `fieldhouse/rules` that a card is made of. Every page has it, a party phone's too, so
 * keep it small. A built game imports these names from here, so none may ever leave.
 */

export {
  type Board,
  boardFor,
  type Card,
  type Choice,
  exactly,
  type Option,
  type Options,
  optionsFrom,
  picture,
  type Range,
  type Seating,
} from "../shared/sim/card.ts";
export type {
  ControlMode,
  Controls,
  Cue,
  DeviceKind,
  Pad,
  Pointer,
  Stick,
  Zone,
} from "../shared/sim/controls.ts";
export { axis, button, choice, type InputOf, secret } from "../shared/sim/input.ts";
export {
  approach,
  atan2,
  clamp,
  cos,
  DEGREE,
  exp,
  length,
  lerp,
  log,
  PI,
  sin,
  smoothstep,
  TAU,
  wrapAngle,
} from "../shared/sim/maths.ts";
export { TICK, TICK_MS, TICKS_PER_SECOND, ticksIn } from "../shared/sim/time.ts";
