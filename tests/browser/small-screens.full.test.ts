/** The menus as they stand in a room's page, on phones with little room. */

import { expect, test } from "vitest";
import { phase, PHONE, press, roomCode, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();

/** The menu's buttons that are not wholly in sight, from top to bottom. */
async function outOfSight(page, width, height) {
  await page.setViewportSize({ width, height });
  return page.locator(".scene button").evaluateAll((buttons) =>
    buttons.filter((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      const isSeenAt = (y) => button.contains(document.elementFromPoint((left + right) / 2, y));
      return !isSeenAt(top + 1) || !isSeenAt(bottom - 1);
    }).map(({ textContent }) => textContent.trim())
  );
}

test("End match and Host options are in sight at 844×390 and 390×664", async () => {
  const page = await arcade.open("/host/volleyball", PHONE, drawSlowly);
  async function expectInSight(name) {
    await page.getByRole("button", { name }).waitFor();
    expect(await outOfSight(page, 844, 390)).toEqual([]);
    expect(await outOfSight(page, 390, 664)).toEqual([]);
  }
  await expectInSight("Host options");
  await press(page, "Start now");
  await press(page, "Pause");
  await phase(page, "paused");
  await page.waitForSelector("[data-guarded=false]");
  await expectInSight("End match");
});

test("a menu that has to scroll says so, until its end is in sight", async () => {
  const page = await arcade.open("/host/volleyball", PHONE);
  await page.getByRole("button", { name: "Ready" }).waitFor();
  expect(await outOfSight(page, 740, 340)).toEqual(["Host options"]);
  await page.waitForSelector("[data-more=true]");
  await page.locator(".scene-stage").evaluate((stage) => stage.scrollTo(0, stage.scrollHeight));
  await page.waitForSelector("[data-more=false]");
});

test("Ready is whole on a 740×340 phone", async () => {
  const tv = await arcade.open("/party/volleyball");
  const phone = await arcade.open(`/${await roomCode(tv)}?as=phone`, PHONE);
  await phone.getByRole("button", { name: "Ready" }).waitFor();
  expect(await outOfSight(phone, 740, 340)).toEqual([]);
});
