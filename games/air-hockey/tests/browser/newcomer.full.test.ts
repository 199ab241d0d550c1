import { expect, test } from "vitest";
import {
  fingersOf,
  LAPTOP,
  PHONE,
  playBegins,
  tuned,
  useArcade,
} from "../../../../tests/browser/harness.ts";

const arcade = useArcade();
/** Wide goals keep the test short, and a long match cannot end before the player has scored. */
const MATCH = tuned("/play/air-hockey?bots=easy", { goalWidth: 0.7, goalsToWin: 21 });
const HALF_BEAT_MS = 450;

function spaceBar(page) {
  return { down: () => page.keyboard.down("Space"), up: () => page.keyboard.up("Space") };
}

async function finger(page) {
  const fingers = await fingersOf(page);
  return { down: () => fingers.down({ x: 200, y: 600, id: 0 }), up: fingers.up };
}

test.each([
  ["the space bar", LAPTOP, spaceBar, "Hold Space"],
  ["a touch", PHONE, finger, "Touch and hold"],
])("a newcomer is taught %s, and scores with it", async (_, device, buttonOf, lesson) => {
  const page = await arcade.open(MATCH, device);
  await playBegins(page);
  expect(await page.textContent(".lesson")).toContain(lesson);

  const button = await buttonOf(page);
  const ownScore = async () =>
    Number(await page.locator(".scoreboard .score").first().textContent());
  while (await ownScore() === 0) {
    await button.down();
    await page.waitForTimeout(HALF_BEAT_MS);
    await button.up();
    await page.waitForTimeout(HALF_BEAT_MS);
  }
  await page.waitForSelector(".banner:has-text('Goal!')");
});
