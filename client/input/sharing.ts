import type { KeyboardPart } from "./bindings.ts";

/**
 * Gamepads by their `index`, in the order of the people who hold them, and then the spare ones.
 * Null keeps the place of one that has gone.
 */
export type GamepadLine = readonly (number | null)[];

/** What one of the people at a device plays with. The first also has the mouse and the screen. */
export interface Share {
  keys: KeyboardPart | null;
  gamepads: number[];
}

export const KEYBOARD_SIDES = ["left", "right"] as const;

/** Nobody's gamepad changes hands when another comes or goes. A new one goes to whoever lost one. */
export function lineUp(before: GamepadLine, connected: number[], people: number): GamepadLine {
  const isHere = (pad: number | null): pad is number => pad !== null && connected.includes(pad);
  const held = before.slice(0, people).map((pad) => isHere(pad) ? pad : null);
  const free = [...new Set([...before.filter(isHere), ...connected])]
    .filter((pad) => !held.includes(pad));
  const mended = held.map((pad) => pad ?? free.shift() ?? null);
  return [...free.splice(0, people - held.length), ...mended, ...free];
}

/** The place in `line` of a person's gamepad. It is negative for those who come before it. */
function placeOf(person: number, people: number, line: GamepadLine): number {
  return person - Math.max(people - line.length, 0);
}

/** Keeps each gamepad with its holder as the people at a device change. Both lists are of ids. */
export function followPeople(
  line: GamepadLine,
  before: readonly number[],
  after: readonly number[],
): GamepadLine {
  const leaver = before.findIndex((id) => !after.includes(id));
  if (leaver < 0) {
    // Nobody takes a gamepad from one of several, though a lone player gives theirs to a second.
    const unequipped = after.length - Math.max(before.length, line.length);
    return before.length > 1 && unequipped > 0 ? [...line, ...Array(unequipped).fill(null)] : line;
  }
  const place = placeOf(leaver, before.length, line);
  const rest = line.filter((_, other) => other !== place);
  const freed = line.filter((pad, other) => other === place && pad !== null);
  // A freed gamepad goes to someone who had none, and is otherwise a spare.
  const next = line.length < before.length ? [...freed, ...rest] : [...rest, ...freed];
  return followPeople(next, before.toSpliced(leaver, 1), after);
}

/** A person alone has everything. Otherwise the last to join get the gamepads, and two share the keys. */
export function shareOut(people: number, line: GamepadLine): Share[] {
  if (people <= 1) return [{ keys: "whole", gamepads: line.filter((pad) => pad !== null) }];
  const pads = Array.from(
    { length: people },
    (_, person) => line[placeOf(person, people, line)] ?? null,
  );
  const typists = pads.flatMap((pad, person) => pad === null ? [person] : []);
  const parts: readonly KeyboardPart[] = typists.length > 1 ? KEYBOARD_SIDES : ["whole"];
  return pads.map((pad, person) => ({
    keys: parts[typists.length > 0 ? typists.indexOf(person) : person] ?? null,
    gamepads: pad === null ? [] : [pad],
  }));
}
