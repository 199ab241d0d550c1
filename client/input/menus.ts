/** Lets gamepads work every page, and the arrow keys work a room's menus and a dialog. */

import { pagePath } from "../browser/address.ts";
import { lastDevice, OWN_DEVICE } from "../browser/preferences.ts";
import type { Direction } from "./bindings.ts";
import { isShortcut } from "./events.ts";
import { focusedControl, goBack, move, openDialog, press } from "./focus.ts";
import { connectedGamepads, styleOf } from "./gamepads.ts";
import { gamepadStyle } from "./names.ts";
import { createStepReader, type Step, type StepReader } from "./pad-commands.ts";
import { admitGamepad, forgetGamepad } from "./presses.ts";
import { bindings } from "./stored-bindings.ts";

export interface MenuEvent extends Step {
  /** The gamepad's `index`, or null for the keyboard. */
  gamepad: number | null;
}

/** Returns true if it has dealt with the event. */
type Interceptor = (event: MenuEvent) => boolean;

const POLL_MS = 16;
const ARROWS: Record<string, Direction> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
};

const interceptors = new Set<Interceptor>();

/** Offers each event to `interceptor` first, until `signal` aborts. The newest is asked first. */
export function interceptMenus(interceptor: Interceptor, signal: AbortSignal): void {
  interceptors.add(interceptor);
  signal.addEventListener("abort", () => interceptors.delete(interceptor));
}

function perform(event: MenuEvent): void {
  if ([...interceptors].reverse().some((intercept) => intercept(event))) return;
  switch (event.command) {
    case "up":
    case "left":
    case "down":
    case "right":
      return move(event.command);
    case "press":
      return press();
    case "back":
      if (!goBack() && pagePath() !== "/") history.back();
  }
}

function onKey(event: KeyboardEvent): void {
  const target = event.target as Element;
  const direction = ARROWS[event.code];
  if (isShortcut(event)) return;
  // A room listens from when it is joined, which on a slow link is well before it is drawn.
  if (interceptors.size === 0 && !openDialog()) return;
  // A dialog closes itself.
  if (event.code === "Escape" && !openDialog() && !event.repeat) {
    perform({ command: "pause", gamepad: null });
  }
  const upright = direction === "up" || direction === "down";
  const leavesField = upright && target.matches("input:not([type=number])");
  if (!direction || (target.matches("input, select, textarea") && !leavesField)) return;
  event.preventDefault();
  perform({ command: direction, gamepad: null });
}

function noteSteering(byGamepad: boolean): void {
  document.documentElement.toggleAttribute("data-steered", byGamepad);
  // In a room, `InputDevices` knows whose device it is.
  if (!document.querySelector(".room")) lastDevice.value = byGamepad ? "gamepad" : OWN_DEVICE;
}

/** Call it once for the page. */
export function watchMenus(): void {
  addEventListener("keydown", onKey);
  const readers = new Map<number, StepReader>();
  // A button that is down as the page opens has done its work on the page before.
  let opening = true;
  setInterval(() => {
    for (const pad of connectedGamepads()) {
      if (!readers.has(pad.index)) readers.set(pad.index, createStepReader());
      const steps = readers.get(pad.index)!(pad, bindings.peek(), performance.now());
      for (const step of opening || !document.hasFocus() ? [] : steps) {
        gamepadStyle.value = styleOf(pad);
        noteSteering(true);
        if (step.command !== "press") forgetGamepad(pad.index);
        else if (!admitGamepad(pad.index, focusedControl())) continue;
        perform({ ...step, gamepad: pad.index });
      }
    }
    opening = false;
  }, POLL_MS);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => noteSteering(false));
}
