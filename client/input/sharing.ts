import type { KeyboardPart } from "./keyboard.ts";

/** What one of the people at a device plays with. The first also has the mouse and the screen. */
export interface Share {
  keys: KeyboardPart | null;
  /** Places in the list of connected gamepads. */
  gamepads: number[];
}

/** A person alone has everything. Otherwise the last to join get the gamepads, and two share the keys. */
export function shareOut(people: number, gamepads: number): Share[] {
  if (people <= 1) {
    return [{
      keys: "whole",
      gamepads: Array.from({ length: gamepads }, (_, i) => i),
    }];
  }
  const typists = Math.max(people - gamepads, 0);
  const parts: KeyboardPart[] = typists > 1 ? ["left", "right"] : ["whole"];
  return Array.from({ length: people }, (_, person) => ({
    keys: parts[person] ?? null,
    gamepads: person < typists ? [] : [person - typists],
  }));
}
