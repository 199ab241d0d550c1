/** Gamepads for a page, which a test plugs in, presses and pulls out. */

import { setTimeout as sleep } from "node:timers/promises";
import { DOUBLE_PRESS_MS } from "../../client/input/double-press.ts";

const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  select: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};

/** For `arcade.open`. The first `count` are plugged in on every page. */
export function withGamepads(count) {
  return (page) =>
    page.addInitScript((count) => {
      const pads = [];
      const tell = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
      navigator.getGamepads = () => Array.from(pads, (pad) => pad ?? null);
      globalThis.plugIn = (index) => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
        pads[index] = { index, id: "Test pad", mapping: "standard", axes: [0, 0, 0, 0], buttons };
        tell("gamepadconnected", pads[index]);
      };
      globalThis.pullOut = (index) => tell("gamepaddisconnected", pads.splice(index, 1, null)[0]);
      for (let index = 0; index < count; index++) plugIn(index);
    }, count);
}

export function hold(page, button, pressed, pad = 0) {
  return page.evaluate(async ([button, pressed, pad]) => {
    navigator.getGamepads()[pad].buttons[button].pressed = pressed;
    // Timers run in order, so the page's own have looked by the time that this one has run.
    await new Promise((resolve) => setTimeout(resolve, 40));
  }, [BUTTON[button], pressed, pad]);
}

/** By page: for each gamepad, whether A was the last button that it pressed. */
const lastPresses = new WeakMap();

/** Waits until a press of A would not be the second half of a double press. */
async function pace(page, button, pad) {
  if (!lastPresses.has(page)) lastPresses.set(page, []);
  const wasA = lastPresses.get(page);
  if (button === "a" && wasA[pad]) await sleep(DOUBLE_PRESS_MS);
  wasA[pad] = button === "a";
}

/** Presses and releases each of the buttons named in `buttons`, such as "down down a". */
export async function tap(page, buttons, pad = 0) {
  for (const button of buttons.split(" ")) {
    await pace(page, button, pad);
    await page.evaluate(async ([button, pad]) => {
      for (const pressed of [false, true]) {
        navigator.getGamepads()[pad].buttons[button].pressed = pressed;
        await new Promise((resolve) => setTimeout(resolve, 40));
      }
      navigator.getGamepads()[pad].buttons[button].pressed = false;
    }, [BUTTON[button], pad]).catch((error) => {
      // The press has led to another page.
      if (!/context was destroyed/.test(error.message)) throw error;
    });
  }
}

/** Brings the focus to `target` with the d-pad alone, heading for it as a person would. */
export async function steerTo(page, target, pad = 0) {
  const tried = new Set();
  for (let presses = 0; presses < 40; presses++) {
    const { from, ways } = await target.evaluate((goal) => {
      const here = document.activeElement;
      if (here === goal) return {};
      const [at, to] = [here, goal].map((element) => element.getBoundingClientRect());
      const upright = to.top + to.bottom < at.top + at.bottom ? "up" : "down";
      const sideways = to.left + to.right < at.left + at.right ? "left" : "right";
      const isLevel = to.top < at.bottom && at.top < to.bottom;
      const ways = [...isLevel ? [sideways, upright] : [upright, sideways], "up", "down"];
      return {
        from: here.outerHTML.slice(0, 300),
        // Sideways, a slider would slide.
        ways: here.type === "range" ? [upright] : ways,
      };
    });
    if (!ways) return;
    const way = ways.find((way) => !tried.has(way + from)) ?? ways[0];
    tried.add(way + from);
    await tap(page, way, pad);
  }
  throw new Error(`The d-pad does not reach ${target}.`);
}

/** Steers to a button, and presses it. */
export async function choose(page, name, pad = 0) {
  await steerTo(page, page.getByRole("button", { name }).last(), pad);
  await tap(page, "a", pad);
}
