import type { Stick } from "../../shared/sim/controls.ts";
import { attempt } from "../browser/optional.ts";
import { pushOf } from "./axes.ts";
import type { Bindings, Controls, Direction, StickName } from "./bindings.ts";
import { type DeviceState, readDeviceState } from "./device-state.ts";
import { gamepadPart, type GamepadStyle } from "./wording.ts";

/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.2;
/** The USB vendor number, within a gamepad's `id`, of the maker who prints shapes on buttons. */
const SHAPES_VENDOR = /\b0?54c\b/i;

function readStick(axes: readonly number[], controls: Controls, name: StickName): Stick {
  const push = (to: Direction) => pushOf(axes, controls[`${name}.${to}`]?.[0] ?? "");
  const [x, y] = [push("right") - push("left"), push("up") - push("down")];
  return Math.hypot(x, y) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y };
}

/** Firefox leaves `getGamepads` out on a page that is not a secure context, and a policy may forbid it. */
export function connectedGamepads(): Gamepad[] {
  return attempt(() => [...navigator.getGamepads()].filter((pad) => !!pad)) ?? [];
}

export function styleOf({ id, mapping }: Gamepad): GamepadStyle {
  if (mapping !== "standard") return "numbers";
  return SHAPES_VENDOR.test(id) ? "shapes" : "letters";
}

export function readGamepad(pad: Gamepad, bindings: Bindings): DeviceState {
  const { buttons, axes } = pad;
  const controls = bindings[gamepadPart(styleOf(pad))];
  const state = readDeviceState(controls, (code) => buttons[Number(code)]?.pressed ?? false);
  const cross = state.leftStick;
  return {
    ...state,
    leftStick: cross.x || cross.y ? cross : readStick(axes, controls, "leftAnalog"),
    rightStick: readStick(axes, controls, "rightAnalog"),
  };
}
