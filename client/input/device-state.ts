import type { Pad, Stick } from "../../shared/sim/controls.ts";
import type { Action, Controls, StickName } from "./bindings.ts";

/** What one keyboard or gamepad adds to a `Pad`. */
export type DeviceState = Pick<Pad, "primary" | "secondary" | "leftStick" | "rightStick">;

export function readDeviceState(
  controls: Controls,
  isDown: (code: string) => boolean,
): DeviceState {
  const held = (action: Action) => controls[action]?.some(isDown) ?? false;
  const stick = (name: StickName): Stick => ({
    x: Number(held(`${name}.right`)) - Number(held(`${name}.left`)),
    y: Number(held(`${name}.up`)) - Number(held(`${name}.down`)),
  });
  return {
    primary: held("primary"),
    secondary: held("secondary"),
    leftStick: stick("leftStick"),
    rightStick: stick("rightStick"),
  };
}

export function isActive({ primary, secondary, leftStick, rightStick }: DeviceState): boolean {
  return primary || secondary || [leftStick, rightStick].some(({ x, y }) => x !== 0 || y !== 0);
}
