import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  fingersOf,
  phase,
  PHONE,
  playBegins,
  press,
  roomCode,
  tuned,
  useArcade,
} from "../../../../tests/browser/harness.ts";
import { drawSlowly } from "../../../../tests/browser/slow-drawing.ts";

const arcade = useArcade();

const SCREEN = { viewport: { width: 640, height: 360 } };
const REST_MS = 850;
const STEP_MS = 50;
const STEPS_A_HALF_CIRCLE = 8;
const THUMB = { x: 160, y: 480, reach: 75 };

/** A gamepad with a square gate, and a worn stick that rests off centre. */
function plugInGamepad() {
  const REST = [0.17, -0.15, 0, 0];
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const gamepad = { index: 0, connected: true, mapping: "standard", axes: REST, buttons };
  navigator.getGamepads = () => [gamepad];
  globalThis.gamepad = gamepad;
  globalThis.sweepLeft = async (angles, stepMs) => {
    for (const angle of angles) {
      const [x, y] = [-Math.sin(angle), -Math.cos(angle)];
      const gate = Math.max(Math.abs(x), Math.abs(y));
      gamepad.axes = [x / gate, y / gate, 0, 0];
      await new Promise((resolve) => setTimeout(resolve, stepMs));
    }
    gamepad.axes = REST;
  };
}

async function sweepRight(fingers, angles) {
  await fingers.down({ x: THUMB.x, y: THUMB.y });
  for (const angle of angles) {
    const [x, y] = [THUMB.reach * Math.sin(angle), -THUMB.reach * Math.cos(angle)];
    await Promise.all([fingers.move({ x: THUMB.x + x, y: THUMB.y + y }), sleep(STEP_MS)]);
  }
  await fingers.up();
}

/** The angles of a stroke to the amber mark on each dial. There are no dials after the finish. */
async function strokesAdvised(screen) {
  const heights = await screen.locator(".dial .mark")
    .evaluateAll((marks) => marks.map((mark) => -mark.getAttribute("cy")));
  return heights.map((height) => {
    const arc = Math.max(0.5, Math.acos(height));
    const steps = Math.ceil(STEPS_A_HALF_CIRCLE * arc / Math.PI);
    return Array.from({ length: steps + 1 }, (_, step) => arc * step / steps);
  });
}

test("a player on a gamepad and one on a phone finish a course together", async () => {
  // A strong current shortens the test, though it alone never carries a boat at over 3 m/s.
  const screen = await arcade.open(
    tuned("/party/rowing?mode=trial", { current: 3 }),
    SCREEN,
    (page) => Promise.all([page.addInitScript(plugInGamepad), drawSlowly(page)]),
  );
  const code = await roomCode(screen);
  await phase(screen, "lobby");
  await screen.evaluate(() => gamepad.buttons[0].pressed = true);
  await screen.getByRole("button", { name: "Ready" }).waitFor();
  await screen.evaluate(() => gamepad.buttons[0].pressed = false);
  const phone = await arcade.open(`/${code}?pad=1`, PHONE);
  await press(phone, "Ready");
  await screen.evaluate(() => gamepad.buttons[0].pressed = true);
  await playBegins(screen);
  await screen.evaluate(() => gamepad.buttons[0].pressed = false);
  await phone.getByText("round the right").first().waitFor();
  const fingers = await fingersOf(phone);

  let topSpeed = 0;
  for (let next = await strokesAdvised(screen); next[0]; next = await strokesAdvised(screen)) {
    await Promise.all([
      screen.evaluate(([angles, stepMs]) => sweepLeft(angles, stepMs), [next[0], STEP_MS]),
      sweepRight(fingers, next[1]),
    ]);
    await sleep(REST_MS);
    const [speed = 0] = await screen.locator(".pace b").allTextContents();
    topSpeed = Math.max(topSpeed, Number(speed));
  }

  await phase(screen, "result");
  await phone.getByText("Finished!").waitFor();
  const [time] = (await phone.locator(".scene").innerText()).match(/\d:\d\d\.\d+/);
  expect(await screen.locator(".room").innerText()).toContain(time);
  expect(topSpeed).toBeGreaterThan(4.5);
});

test("in solo practice, two keys row and the overlay draws each swept triangle", async () => {
  const page = await arcade.open(
    "/play/rowing?mode=practice",
    SCREEN,
    drawSlowly,
  );
  await playBegins(page);
  for (const key of ["Space", "Enter"]) await page.keyboard.down(key);
  await page.waitForFunction(() =>
    [...document.querySelectorAll(".scope")].every((scope) =>
      scope.querySelectorAll(".triangle").length >= 2 && /rest/.test(scope.textContent)
    )
  );
  for (const scope of await page.locator(".scope dl").allInnerTexts()) {
    expect(Number(scope.match(/(\d+) N·s/)[1])).toBeGreaterThan(50);
  }
});
