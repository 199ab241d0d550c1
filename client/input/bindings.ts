/** Which keys and buttons do what. Keys are `KeyboardEvent.code`s: positions, whatever the layout. */

import { halfAxisOf } from "./axes.ts";

export const DIRECTIONS = ["up", "left", "down", "right"] as const;
export type Direction = typeof DIRECTIONS[number];
/** A stick that is made of four keys or buttons, or one of a gamepad's own, made of half axes. */
export type StickName = "leftStick" | "rightStick" | "leftAnalog" | "rightAnalog";
export type Action = "primary" | "secondary" | "pause" | "seatMenu" | `${StickName}.${Direction}`;

/** One person has the whole keyboard, and two have a side each. */
export type KeyboardPart = "whole" | "left" | "right";
/** A browser numbers the buttons of a gamepad that it knows in a standard way, and others anyhow. */
export type GamepadPart = "standardPad" | "otherPad";
export type Part = KeyboardPart | GamepadPart;

/** The codes of keys, numbers of buttons or half axes for each action that the part has. */
export type Controls = Readonly<Partial<Record<Action, readonly string[]>>>;
export type Bindings = Readonly<Record<Part, Controls>>;

export interface Slot {
  part: Part;
  action: Action;
}

function stick(name: StickName, codes: readonly string[]): Controls {
  return Object.fromEntries(DIRECTIONS.map((to, i) => [`${name}.${to}`, codes.slice(i, i + 1)]));
}

const WASD = ["KeyW", "KeyA", "KeyS", "KeyD"];
const ARROWS = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
const ENTERS = ["Enter", "NumpadEnter"];
const ANY_PAD = {
  primary: ["0", "3", "5", "7"],
  secondary: ["1", "2", "4", "6"],
  ...stick("leftAnalog", ["axis1-", "axis0-", "axis1+", "axis0+"]),
};

export const DEFAULT_BINDINGS: Bindings = {
  whole: {
    primary: ["Space"],
    secondary: ["ShiftLeft", "ShiftRight", ...ENTERS],
    ...stick("leftStick", WASD),
    ...stick("rightStick", ARROWS),
  },
  left: { primary: ["Space"], secondary: ["ShiftLeft"], ...stick("leftStick", WASD) },
  right: { primary: ENTERS, secondary: ["ShiftRight"], ...stick("leftStick", ARROWS) },
  standardPad: {
    ...ANY_PAD,
    pause: ["9"],
    seatMenu: ["8"],
    ...stick("leftStick", ["12", "14", "13", "15"]),
    ...stick("rightAnalog", ["axis3-", "axis2-", "axis3+", "axis2+"]),
  },
  otherPad: {
    ...ANY_PAD,
    pause: [],
    seatMenu: [],
    ...stick("leftStick", []),
    // Past the first two, any axis may be a trigger that rests at one end.
    ...stick("rightAnalog", []),
  },
};

/** Parts that are in use together, so that a key can have only one job among them. */
const GROUPS: readonly Part[][] = [["whole"], ["left", "right"], ["standardPad"], ["otherPad"]];

/** Escape, Tab, the function keys and the keys of shortcuts stay with the page and the browser. */
const FREE_KEY = new RegExp(
  "^(Key[A-Z]|Digit\\d|(Numpad|Arrow|Shift|Bracket|Page|Intl)\\w+|Space|Enter|Backspace|Backquote" +
    "|Minus|Equal|Backslash|Semicolon|Quote|Comma|Period|Slash|Insert|Delete|Home|End)$",
);

export function isGamepad(part: Part): part is GamepadPart {
  return part === "standardPad" || part === "otherPad";
}

/** Whether it is bound to half of an axis, and not to a key or a button. */
export function isAnalog({ action }: Slot): boolean {
  return action.includes("Analog.");
}

function canBind(slot: Slot, code: unknown): boolean {
  if (typeof code !== "string") return false;
  if (isAnalog(slot)) return halfAxisOf(code) !== null;
  return (isGamepad(slot.part) ? /^\d\d?$/ : FREE_KEY).test(code);
}

export function slotsOf(part: Part): Slot[] {
  return (Object.keys(DEFAULT_BINDINGS[part]) as Action[]).map((action) => ({ part, action }));
}

export function codesAt(bindings: Bindings, { part, action }: Slot): readonly string[] {
  return bindings[part][action] ?? [];
}

/** The job that `code` has in `part`, or in the part that shares its keyboard. */
export function holderOf(bindings: Bindings, part: Part, code: string): Slot | undefined {
  return GROUPS.find((group) => group.includes(part))!.flatMap(slotsOf)
    .find((slot) => codesAt(bindings, slot).includes(code));
}

function withCodes(bindings: Bindings, { part, action }: Slot, codes: readonly string[]): Bindings {
  return { ...bindings, [part]: { ...bindings[part], [action]: codes } };
}

export type Rebinding =
  | { outcome: "bound"; bindings: Bindings }
  /** `from` had the key. It keeps its other keys or, having none, gets the ones just given up. */
  | { outcome: "taken" | "swapped"; bindings: Bindings; from: Slot }
  /** `from` would be left with nothing. */
  | { outcome: "needed"; from: Slot }
  | { outcome: "reserved" };

/** Makes `code` the one key of `slot`. No key gets two jobs, and no job loses its last key. */
export function rebind(before: Bindings, slot: Slot, code: string): Rebinding {
  if (!canBind(slot, code)) return { outcome: "reserved" };
  const bindings = withCodes(before, slot, [code]);
  const from = holderOf(before, slot.part, code);
  if (!from || codesAt(before, slot).includes(code)) return { outcome: "bound", bindings };

  const kept = codesAt(before, from).filter((other) => other !== code);
  if (kept.length > 0) return { outcome: "taken", bindings: withCodes(bindings, from, kept), from };
  const freed = codesAt(before, slot);
  if (freed.length === 0) return { outcome: "needed", from };
  return { outcome: "swapped", bindings: withCodes(bindings, from, freed), from };
}

export function reset(bindings: Bindings, parts: readonly Part[]): Bindings {
  return {
    ...bindings,
    ...Object.fromEntries(parts.map((part) => [part, DEFAULT_BINDINGS[part]])),
  };
}

/** Bindings from whatever was stored. A group that is damaged in any way gets its defaults. */
export function readBindings(stored: unknown): Bindings {
  return GROUPS.reduce((bindings, group) => {
    const slots = group.flatMap(slotsOf);
    const lists = slots.map((slot): unknown =>
      // The first release stored no sticks.
      Object(Object(stored)[slot.part])[slot.action] ??
        (isAnalog(slot) ? codesAt(DEFAULT_BINDINGS, slot) : null)
    );
    const isWhole = (list: unknown, i: number): list is string[] =>
      Array.isArray(list) && list.every((code) => canBind(slots[i], code)) &&
      (list.length > 0 || codesAt(DEFAULT_BINDINGS, slots[i]).length === 0);
    if (!lists.every(isWhole) || new Set(lists.flat()).size < lists.flat().length) return bindings;
    return slots.reduce((all, slot, i) => withCodes(all, slot, lists[i]), bindings);
  }, DEFAULT_BINDINGS);
}
