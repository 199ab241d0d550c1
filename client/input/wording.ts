/** The names of keys and buttons, and the placeholders by which hints and lessons ask for them. */

import type { DeviceKind } from "../../shared/sim/controls.ts";
import { type HalfAxis, halfAxisOf } from "./axes.ts";
import {
  type Bindings,
  codesAt,
  type Direction,
  DIRECTIONS,
  type GamepadPart,
  isGamepad,
  type Part,
  type Slot,
  type StickName,
} from "./bindings.ts";

/** What is printed on a gamepad's buttons: letters, shapes, or nothing that is known. */
export type GamepadStyle = "letters" | "shapes" | "numbers";

/** All that decides what a control is called. */
export interface Rig {
  bindings: Bindings;
  /** By code, the character on each key that this keyboard is known to have. */
  legends: Readonly<Record<string, string>>;
  gamepad: GamepadStyle;
  sharedKeyboard: boolean;
  leftHanded: boolean;
}

const KEY_NAMES: Record<string, string> = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
};
const CROSS = ["D-pad ↑", "D-pad ↓", "D-pad ←", "D-pad →"];
const BUTTON_NAMES: Record<GamepadStyle, string[]> = {
  letters: [..."A B X Y LB RB LT RT Select Start L3 R3".split(" "), ...CROSS],
  shapes: [..."✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3".split(" "), ...CROSS],
  numbers: [],
};

/** The two halves of each of a standard gamepad's axes. */
const STICK_NAMES = [["LS ←", "LS →"], ["LS ↑", "LS ↓"], ["RS ←", "RS →"], ["RS ↑", "RS ↓"]];

export function gamepadPart(style: GamepadStyle): GamepadPart {
  return style === "numbers" ? "otherPad" : "standardPad";
}

function halfAxisName(part: Part, { index, sign }: HalfAxis): string {
  const known = part === "standardPad" ? STICK_NAMES[index]?.[Number(sign > 0)] : undefined;
  return known ?? `Axis ${index + 1}${sign > 0 ? "+" : "−"}`;
}

export function nameOf({ legends, gamepad }: Rig, part: Part, code: string): string {
  const half = halfAxisOf(code);
  if (half) return halfAxisName(part, half);
  if (isGamepad(part)) return BUTTON_NAMES[gamepad][Number(code)] ?? `Button ${Number(code) + 1}`;
  return legends[code] ?? KEY_NAMES[code] ??
    code.replace(/^(Key|Digit|Intl)/, "").replace(/^(Numpad|Page)/, "$1 ");
}

/** The names of all that is bound to a slot. Twin keys are named once. */
export function namesAt(rig: Rig, slot: Slot): string[] {
  const codes = codesAt(rig.bindings, slot);
  const bothShifts = codes.includes("ShiftLeft") && codes.includes("ShiftRight");
  const names = codes.map((code) => {
    if (bothShifts && code.startsWith("Shift")) return "Shift";
    const isTwin = code === "NumpadEnter" && codes.includes("Enter");
    return isTwin ? "Enter" : nameOf(rig, slot.part, code);
  });
  return [...new Set(names)];
}

/** "WASD", "arrows", or the four names one by one. */
export function stickName(rig: Rig, part: Part, stick: StickName): string {
  const names = DIRECTIONS.map((to) => namesAt(rig, { part, action: `${stick}.${to}` })[0]);
  if (names.join("") === "↑←↓→") return "arrows";
  return names.join(names.every((name) => name.length === 1) ? "" : " ");
}

function placeholders(rig: Rig, device: DeviceKind): Map<string, string> {
  const keys: Part[] = rig.sharedKeyboard ? ["left", "right"] : ["whole"];
  const buttons = device === "gamepad" ? [gamepadPart(rig.gamepad)] : keys;
  // `Pad.stick` is either of one person's two clusters of keys, or each sharer's one.
  const clusters: [Part, StickName][] = rig.sharedKeyboard
    ? [["left", "leftStick"], ["right", "leftStick"]]
    : [["whole", "leftStick"], ["whole", "rightStick"]];
  const either = rig.sharedKeyboard ? " / " : " or ";
  const keysOf = ([part, stick]: [Part, StickName], ...directions: Direction[]) =>
    directions.map((to) => namesAt(rig, { part, action: `${stick}.${to}` })[0]).join("\u00a0");
  const ofBoth = (...directions: Direction[]) =>
    clusters.map((cluster) => keysOf(cluster, ...directions)).join(either);

  return new Map<string, string>([
    ...(["primary", "secondary"] as const).map((action) =>
      [action, buttons.map((part) => namesAt(rig, { part, action })[0]).join(either)] as const
    ),
    ...DIRECTIONS.flatMap((to) =>
      [
        [to, ofBoth(to)],
        [`leftStick.${to}`, keysOf(clusters[0], to)],
        [`rightStick.${to}`, keysOf(clusters[1], to)],
      ] as const
    ),
    ["sideways", ofBoth("left", "right")],
    ["directions", clusters.map((cluster) => stickName(rig, ...cluster)).join(either)],
    ["leftHalf", rig.leftHanded ? "right" : "left"],
    ["rightHalf", rig.leftHanded ? "left" : "right"],
  ]);
}

/** Makes the function that fills in a text's placeholders, which `ControlMode.hints` lists. */
export function createNamer(rig: Rig, device: DeviceKind): (text: string) => string {
  const names = placeholders(rig, device);
  return (text) => text.replace(/\{([\w.]+)\}/g, (whole, name) => names.get(name) ?? whole);
}
