/** Gathers every device of a page into one `Pad` for each of the people at it. */

import { signal } from "@preact/signals";
import type { Settings } from "../../shared/protocol/profile.ts";
import { type DeviceKind, type Pad, padWith, type Stick } from "../../shared/sim/controls.ts";
import { clamp } from "../../shared/sim/maths.ts";
import { lastDevice } from "../browser/preferences.ts";
import { isActive } from "./device-state.ts";
import { connectedGamepads, readGamepad } from "./gamepads.ts";
import { Keyboard } from "./keyboard.ts";
import { leftHanded, sharedKeyboard } from "./names.ts";
import { Pointers } from "./pointers.ts";
import {
  followPeople,
  type GamepadLine,
  KEYBOARD_SIDES,
  lineUp,
  type Share,
  shareOut,
} from "./sharing.ts";
import { bindings } from "./stored-bindings.ts";
import { Tilt } from "./tilt.ts";

/** Gamepads have no events. A timer reads them, since a slow device may draw few frames. */
const POLL_MS = 8;

function furthest(sticks: Stick[]): Stick {
  const reach = ({ x, y }: Stick) => x * x + y * y;
  return sticks.reduce((best, stick) => reach(stick) > reach(best) ? stick : best, { x: 0, y: 0 });
}

export class InputDevices {
  readonly pointers: Pointers;
  readonly tilt: Tilt;
  /** How many people the keyboard and the gamepads are enough for. */
  readonly places = signal(0);
  #keyboard: Keyboard;
  #focused = true;
  #people: readonly number[] = [];
  #kinds: (DeviceKind | undefined)[] = [];
  #line: GamepadLine = [];
  #shares: Share[] = [];
  #readMs = 0;
  /** When the key that is being handled moved. */
  #keyMs: number | null = null;

  /**
   * `onChange` is called on each device event, and often between them, until `signal` aborts.
   * `onLoss` is called when the gamepad that someone was playing with goes.
   */
  constructor(onChange: () => void, private readonly onLoss: () => void, signal: AbortSignal) {
    this.#keyboard = new Keyboard((atMs) => {
      this.#keyMs = atMs;
      onChange();
    }, signal);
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

  /** A pad for each id in `people`, and at least one. `tick` is left at 0, for the caller. */
  read(people: readonly number[], settings: Settings): Pad[] {
    const nowMs = clamp(this.#keyMs ?? Infinity, this.#readMs, performance.now());
    this.#readMs = nowMs;
    this.#keyMs = null;
    const gamepads = connectedGamepads();
    this.#share(people, gamepads.map(({ index }) => index));
    leftHanded.value = settings.leftHanded;
    const lean = this.#focused ? this.tilt.read(settings.tiltSensitivity) : null;
    return this.#shares.map((share, person) => {
      const keys = share.keys ? [this.#keyboard.read(share.keys)] : [];
      const pads = gamepads.filter(({ index }) => this.#focused && share.gamepads.includes(index))
        .map((pad) => readGamepad(pad, bindings.peek()));
      if (keys.some(isActive)) this.#use(person, "keyboard");
      if (pads.some(isActive)) this.#use(person, "gamepad");
      const all = [...keys, ...pads];
      const leftStick = furthest(all.map((state) => state.leftStick));
      const rightStick = furthest(all.map((state) => state.rightStick));
      return padWith({
        device: this.#kinds[person] ?? lastDevice.peek(),
        primary: all.some((state) => state.primary),
        secondary: all.some((state) => state.secondary),
        leftStick,
        rightStick,
        stick: furthest([leftStick, rightStick]),
        nowMs,
        ...(person === 0 && {
          ...(lean && { tilt: lean.x, lean }),
          pointers: this.pointers.read(nowMs, settings.leftHanded),
          cursor: this.pointers.cursor,
        }),
      });
    });
  }

  /** What the person with this id played with last, or before that what they have been given. */
  kindOf(id: number): DeviceKind {
    const person = this.#people.indexOf(id);
    if (person <= 0) return lastDevice.peek();
    return this.#kinds[person] ??
      (this.#shares[person].gamepads.length > 0 ? "gamepad" : "keyboard");
  }

  /** Which person a gamepad belongs to. Null for a spare one, which could bring in another. */
  holderOf(gamepad: number): number | null {
    if (this.#shares.length === 1) return this.#line[0] === gamepad ? 0 : null;
    const person = this.#shares.findIndex(({ gamepads }) => gamepads.includes(gamepad));
    return person < 0 ? null : person;
  }

  /** Keeps a spare gamepad for the person who is added to the `people` here. */
  reserve(gamepad: number, people: number): void {
    this.#line = this.#line.filter((other) => other !== gamepad).toSpliced(people, 0, gamepad);
  }

  #share(people: readonly number[], connected: number[]): void {
    const before = this.#people;
    const losers = this.#shares.flatMap(({ gamepads }, person) =>
      this.#kinds[person] === "gamepad" && gamepads.some((pad) => !connected.includes(pad))
        ? [person]
        : []
    );
    for (const person of losers) this.#use(person, "keyboard");
    if (before.length > 0) this.#kinds = people.map((id) => this.#kinds[before.indexOf(id)]);
    this.#people = people;
    const line = followPeople(this.#line, before, people);
    this.#line = lineUp(line, connected, Math.max(people.length, 1));
    this.#shares = shareOut(people.length, this.#line);
    this.places.value = KEYBOARD_SIDES.length + connected.length;
    sharedKeyboard.value = this.#shares.some(({ keys }) => keys === "right");
    if (losers.length > 0) this.onLoss();
  }

  #use(person: number, kind: DeviceKind): void {
    this.#kinds[person] = kind;
    if (person === 0) lastDevice.value = kind;
  }
}
