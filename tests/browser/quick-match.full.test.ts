import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { findQuickMatch } from "../../client/net/entry.ts";
import { newSecret } from "../server/store/harness.ts";
import { phase, playBegins, press, roomCode, useArcade } from "./harness.ts";

const arcade = useArcade();
const SMALL = { viewport: { width: 560, height: 360 } };

const scoreOn = async (page) =>
  (await page.locator(".scoreboard .score").allInnerTexts()).map(Number);

test("two strangers quick-match while a third watches; ratings move, and the replay agrees", async () => {
  const strangers = [
    await arcade.open("/quick/air-hockey", SMALL),
    await arcade.open("/quick/air-hockey", SMALL),
  ];
  const [code, other] = await Promise.all(strangers.map(roomCode));
  expect(other).toBe(code);
  const fan = await arcade.open("/", SMALL);
  await fan.getByLabel("Room code").fill(code);
  await press(fan, "Watch");
  await playBegins(fan);
  await fan.reload();
  await fan.waitForSelector(".room[data-role=spectator]");
  await strangers[0].getByText("1 watching").waitFor();

  // One shoots in earnest; the other only taps now and then, which also skips the replays.
  await Promise.all(strangers.map(async (page, index) => {
    while (await page.locator(".room[data-phase=result]").count() === 0) {
      await page.keyboard.press("Space", { delay: index === 0 ? 450 : 20 });
      await sleep(index === 0 ? 500 : 1500);
    }
  }));
  await phase(fan, "result");
  await fan.getByText("Result saved").waitFor();
  const ratings = (await fan.locator(".standings small").allInnerTexts()).map((text) =>
    text.match(/\d+/g).map(Number)
  );
  expect(ratings.map(([before, after]) => Math.sign(after - before))).toEqual([1, -1]);
  const result = (await fan.locator(".standings b").allInnerTexts()).map(Number);
  expect(result[0]).toBe(7);

  const replay = await fan.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
  await Promise.all(strangers.map((page) => page.close()));
  await fan.goto(replay);
  const goals = fan.locator(".replay-mark");
  await goals.first().waitFor();
  expect(await goals.count()).toBe(result[0] + result[1]);
  await goals.last().click();
  await expect.poll(async () => (await scoreOn(fan)).sort((a, b) => b - a), { timeout: 60_000 })
    .toEqual(result);
});

test("if the other never comes, the page says so, and is back in the queue with its place", async () => {
  const pairWithStranger = () =>
    findQuickMatch({ origin: arcade.server.url, secret: newSecret() }, "rowing", 1);
  const page = await arcade.open("/quick/rowing", SMALL);
  const abandoned = await pairWithStranger();
  expect(await roomCode(page)).toBe(abandoned);

  const entry = await page.waitForRequest(/\/api\/queues\/rowing\/seats/);
  expect(entry.postDataJSON()).toMatchObject({ perSide: 1, returning: true });
  await page.getByText("Someone in your match never came").waitFor();
  const next = await pairWithStranger();
  expect(await roomCode(page)).toBe(next);
});

test("someone who waits alone is offered a bot", async () => {
  const page = await arcade.open("/quick/volleyball", SMALL);
  await page.getByRole("link", { name: "Play a bot instead" }).click();
  await phase(page, "playing");
});
