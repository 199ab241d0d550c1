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

/** Nobody's gamepad changes hands when another comes or goes. A new one goes to whoever lost one. */
export function lineUp(before: GamepadLine, connected: number[], people: number): GamepadLine {
  const isHere = (pad: number | null): pad is number => pad !== null && connected.includes(pad);
  const held = before.slice(0, people).map((pad) => isHere(pad) ? pad : null);
  const free = [...new Set([...before.filter(isHere), ...connected])]
    .filter((pad) => !held.includes(pad));
  const mended = held.map((pad) => pad ?? free.shift() ?? null);
  return [...free.splice(0, people - held.length), ...mended, ...free];
}

/** A person alone has everything. Otherwise the last to join get the gamepads, and two share the keys. */
export function shareOut(people: number, line: GamepadLine): Share[] {
  if (people <= 1) return [{ keys: "whole", gamepads: line.filter((pad) => pad !== null) }];
  const first = Math.max(people - line.length, 0);
  const pads = Array.from({ length: people }, (_, person) => line[person - first] ?? null);
  const typists = pads.flatMap((pad, person) => pad === null ? [person] : []);
  const parts: KeyboardPart[] = typists.length > 1 ? ["left", "right"] : ["whole"];
  return pads.map((pad, person) => ({
    keys: parts[typists.length > 0 ? typists.indexOf(person) : person] ?? null,
    gamepads: pad === null ? [] : [pad],
  }));
}
