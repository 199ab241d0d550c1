import type { Stick } from "../../shared/sim/controls.ts";
import type { Bindings } from "./bindings.ts";
import { type DeviceState, readDeviceState } from "./device-state.ts";
import { gamepadPart, type GamepadStyle } from "./wording.ts";

/** A worn stick rests this far from its centre. */
const DEAD_ZONE = 0.2;
/** The USB vendor number, within a gamepad's `id`, of the maker who prints shapes on buttons. */
const SHAPES_VENDOR = /\b0?54c\b/i;

function stick(x = 0, down = 0): Stick {
  return Math.hypot(x, down) < DEAD_ZONE ? { x: 0, y: 0 } : { x, y: -down };
}

/** Firefox leaves `getGamepads` out on a page that is not a secure context. */
export function connectedGamepads(): Gamepad[] {
  return (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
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
    leftStick: cross.x || cross.y ? cross : stick(axes[0], axes[1]),
    rightStick: stick(axes[2], axes[3]),
  };
}
