/** Gathers every device of a page into one `Pad` for each of the people at it. */

import type { Settings } from "../../shared/protocol/profile.ts";
import { type DeviceKind, type Pad, padWith, type Stick } from "../../shared/sim/controls.ts";
import { lastDevice } from "../app/preferences.ts";
import { connectedGamepads, readGamepad } from "./gamepads.ts";
import { Keyboard, type KeyHand } from "./keyboard.ts";
import { Pointers } from "./pointers.ts";
import { shareOut } from "./sharing.ts";
import { Tilt } from "./tilt.ts";

/** Gamepads have no events. A timer reads them, since a slow device may draw few frames. */
const POLL_MS = 8;

function furthest(sticks: Stick[]): Stick {
  const reach = ({ x, y }: Stick) => x * x + y * y;
  return sticks.reduce((best, stick) => reach(stick) > reach(best) ? stick : best, { x: 0, y: 0 });
}

export function isActive({ primary, secondary, leftStick, rightStick }: KeyHand): boolean {
  return primary || secondary || [leftStick, rightStick].some(({ x, y }) => x !== 0 || y !== 0);
}

export class Hands {
  readonly pointers: Pointers;
  readonly tilt: Tilt;
  #keyboard: Keyboard;
  #focused = true;
  #devices: DeviceKind[] = [];

  /** `onChange` is called on each device event, and often between them, until `signal` aborts. */
  constructor(onChange: () => void, signal: AbortSignal) {
    this.#keyboard = new Keyboard(onChange, signal);
    this.tilt = new Tilt(onChange, signal);
    this.pointers = new Pointers((kind) => {
      if (kind) this.#use(0, kind);
      this.#focused ||= kind !== undefined;
      onChange();
    }, signal);

    const setFocus = (focused: boolean) => {
      this.#focused = focused;
      if (!focused) { for (const device of [this.#keyboard, this.pointers]) device.releaseAll(); }
      onChange();
    };
    addEventListener("blur", () => setFocus(false), { signal });
    addEventListener("focus", () => setFocus(true), { signal });
    document.addEventListener("visibilitychange", () => setFocus(!document.hidden), { signal });
    const poll = setInterval(onChange, POLL_MS);
    signal.addEventListener("abort", () => clearInterval(poll));
  }

  /** At least one pad. `tick` is left at 0, for the caller to fill in. */
  read(people: number, settings: Settings): Pad[] {
    const nowMs = performance.now();
    const gamepads = this.#focused ? connectedGamepads().map(readGamepad) : [];
    return shareOut(people, connectedGamepads().length).map((share, person) => {
      const keys = share.keys ? [this.#keyboard.read(share.keys)] : [];
      const pads = share.gamepads.flatMap((index) => gamepads[index] ?? []);
      if (keys.some(isActive)) this.#use(person, "keyboard");
      if (pads.some(isActive)) this.#use(person, "gamepad");
      const all = [...keys, ...pads];
      const leftStick = furthest(all.map((hand) => hand.leftStick));
      const rightStick = furthest(all.map((hand) => hand.rightStick));
      return padWith({
        device: this.#devices[person] ?? lastDevice.peek(),
        primary: all.some((hand) => hand.primary),
        secondary: all.some((hand) => hand.secondary),
        leftStick,
        rightStick,
        stick: furthest([leftStick, rightStick]),
        nowMs,
        ...(person === 0 && {
          tilt: this.#focused ? this.tilt.read(settings.tiltSensitivity) : null,
          pointers: this.pointers.read(nowMs, settings.leftHanded),
          cursor: this.pointers.cursor,
        }),
      });
    });
  }

  #use(person: number, kind: DeviceKind): void {
    this.#devices[person] = kind;
    if (person === 0) lastDevice.value = kind;
  }
}
