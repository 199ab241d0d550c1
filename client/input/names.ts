/** What this device's controls are called just now. */

import { computed, signal } from "@preact/signals";
import type { DeviceKind } from "../../shared/sim/controls.ts";
import { lastDevice } from "../browser/preferences.ts";
import { legends } from "./legends.ts";
import { bindings } from "./stored-bindings.ts";
import { createNamer, type GamepadStyle, type Rig } from "./wording.ts";

/** Of the gamepad that was pressed last. */
export const gamepadStyle = signal<GamepadStyle>("letters");
export const sharedKeyboard = signal(false);
export const leftHanded = signal(false);

export const rig = computed<Rig>(() => ({
  bindings: bindings.value,
  legends: legends.value,
  gamepad: gamepadStyle.value,
  sharedKeyboard: sharedKeyboard.value,
  leftHanded: leftHanded.value,
}));

const keyNamer = computed(() => createNamer(rig.value, "keyboard"));
const buttonNamer = computed(() => createNamer(rig.value, "gamepad"));

/** Turns "Hold {primary}" into "Hold Space", or whatever is bound. */
export function nameControls(text: string, device: DeviceKind = lastDevice.value): string {
  return (device === "gamepad" ? buttonNamer : keyNamer).value(text);
}
