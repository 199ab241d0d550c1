import { expect, test } from "vitest";
import { tap, withGamepads } from "./gamepads.ts";
import { LAPTOP, phase, press, useArcade } from "./harness.ts";

const arcade = useArcade();
const OPTIONS = "Controls and sound";

test("an unknown gamepad is given a right stick, and its trigger is not taken for one", async () => {
  const page = await arcade.open("/", LAPTOP, withGamepads(1));
  await page.evaluate(() =>
    Object.assign(navigator.getGamepads()[0], { mapping: "", axes: [0, 0, -1, 0, 0] })
  );
  const move = (axis, values) =>
    page.evaluate(async ([axis, values]) => {
      for (const value of values) {
        navigator.getGamepads()[0].axes[axis] = value;
        await new Promise((resolve) => setTimeout(resolve, 40));
      }
    }, [axis, values]);
  await press(page, OPTIONS);
  await tap(page, "start");
  await press(page.getByRole("dialog"), "Gamepad");
  await press(page, "Right stick up: none");
  await move(2, [1, -1]);
  await move(4, [-1, 0]);
  await page.getByRole("button", { name: "Right stick up: Axis 5−" }).waitFor();
  const kept = await page.evaluate(() => JSON.parse(localStorage.getItem("fieldhouse.bindings")));
  expect(kept.otherPad["rightAnalog.up"]).toEqual(["axis4-"]);
});

test("with forced colours every button has an edge, and a chosen one stands out", async () => {
  const page = await arcade.open("/", { ...LAPTOP, forcedColors: "active" });
  const edgeless = () =>
    page.locator("button, .button").evaluateAll((buttons) =>
      buttons.filter((button) => parseFloat(getComputedStyle(button).borderTopWidth) < 2)
        .map(({ outerHTML }) => outerHTML)
    );
  const backgroundOf = (pressed) =>
    page.getByRole("dialog").getByRole("button", { pressed }).first()
      .evaluate((button) => getComputedStyle(button).backgroundColor);

  await press(page, OPTIONS);
  expect(await backgroundOf(true)).not.toBe(await backgroundOf(false));
  expect(await edgeless()).toEqual([]);
  await page.goto("/host/volleyball");
  await phase(page, "lobby");
  await page.getByRole("button", { name: "Ready" }).waitFor();
  expect(await edgeless()).toEqual([]);
});
