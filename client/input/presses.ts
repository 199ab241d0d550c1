/**
 * Makes one press do one thing, on every page and in every scene: the second half of a double
 * press reaches nothing. Mark a stepper, or a group of them, with `data-repeats`.
 */

import { isDoublePress, type Press } from "./double-press.ts";

const PRESSABLE = "a[href], button, summary, [type=checkbox], [type=radio]";
const KEPT_KEY = "fieldhouse.lastPresses";

type Source = "pointer" | "keyboard" | `gamepad ${number}`;

/** The last press that counted, from each source. */
const lastPresses = new Map<Source, Press>();
let lastKey: KeyboardEvent | undefined;
let isPointerIgnored = false;

function pressOn(target: EventTarget | null, timeStamp: number, x = 0, y = 0): Press {
  const element = target instanceof Element ? target : undefined;
  return {
    ms: performance.timeOrigin + timeStamp,
    x,
    y,
    control: element?.closest(PRESSABLE) ?? undefined,
    // A gamepad steps through a list by pressing it.
    repeats: Boolean(element?.closest("[data-repeats], select")),
  };
}

function isDouble(source: Source, press: Press): boolean {
  const last = lastPresses.get(source);
  return last !== undefined && isDoublePress(last, press);
}

function admit(source: Source, press: Press): boolean {
  if (isDouble(source, press)) return false;
  lastPresses.set(source, press);
  return true;
}

/** Whether the key that has just gone down may press a menu's yellow button. */
export function admitKey(): boolean {
  return admit("keyboard", pressOn(null, lastKey?.timeStamp ?? performance.now()));
}

/** Whether a gamepad may press `control`, or with null the yellow button. */
export function admitGamepad(index: number, control: Element | null): boolean {
  return admit(`gamepad ${index}`, pressOn(control, performance.now()));
}

/** A gamepad that has moved on is at another spot. */
export function forgetGamepad(index: number): void {
  lastPresses.delete(`gamepad ${index}`);
}

/** Whether the finger or mouse button that went down last is to reach nothing. */
export function ignoresPointer(): boolean {
  return isPointerIgnored;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** It is judged as it goes down, since a slider, a list and a dialog's backdrop act at once. */
function onPointerDown(event: PointerEvent): void {
  const { target, timeStamp, clientX, clientY } = event;
  const press = pressOn(target, timeStamp, clientX, clientY);
  const isPlay = target instanceof Element && target.matches("[data-controls]");
  isPointerIgnored = !isPlay && isDouble("pointer", press);
  if (isPointerIgnored) {
    event.stopPropagation();
  } else if (target instanceof HTMLDialogElement) {
    // This closes the dialog, and must not go on to press what was behind it.
    lastPresses.set("pointer", press);
    isPointerIgnored = true;
  }
}

function onClick(event: MouseEvent): void {
  // A script's click is part of a press that has been judged already.
  if (!event.isTrusted) return;
  const { target, timeStamp, clientX, clientY, detail: clicks } = event;
  if (clicks === 0) {
    if (!admit("keyboard", pressOn(target, timeStamp))) swallow(event);
  } else if (isPointerIgnored) {
    swallow(event);
  } else {
    const press = pressOn(target, timeStamp, clientX, clientY);
    if (press.control) lastPresses.set("pointer", press);
  }
}

function onKeyDown(event: KeyboardEvent): void {
  // Another key has moved the focus, or is someone else's.
  if (event.code !== lastKey?.code) lastPresses.delete("keyboard");
  lastKey = event;
  // A browser presses the focused button again and again while Enter is held.
  const { control, repeats } = pressOn(event.target, event.timeStamp);
  if (event.repeat && event.key === "Enter" && control && !repeats) event.preventDefault();
}

/** The second half of a press on a link lands on the next page, which must know of the first. */
function carryOverPages(): void {
  try {
    const storage = sessionStorage;
    const kept: [Source, Press][] = JSON.parse(storage.getItem(KEPT_KEY) ?? "[]");
    storage.removeItem(KEPT_KEY);
    for (const [source, press] of kept) lastPresses.set(source, press);
    addEventListener("pagehide", () => {
      const withoutControls = (name: string, value: unknown) =>
        name === "control" ? undefined : value;
      storage.setItem(KEPT_KEY, JSON.stringify([...lastPresses], withoutControls));
    });
  } catch {
    // With site data blocked, each page goes by its own presses.
  }
}

/** Call it once for the page, before anything else listens for presses. */
export function watchPresses(): void {
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("mousedown", (event) => isPointerIgnored && swallow(event), first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKeyDown, first);
  carryOverPages();
}
