/** Runs axe on every page. The menus of phones are in `tests/client/scenes`. */

import { expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { seriousFaults } from "./axe.ts";
import { PHONE, playToResult, press, roomCode, tuned, useArcade } from "./harness.ts";
import { signIn } from "./operator.ts";

const ADMIN_TOKEN = "an admin token";
const arcade = useArcade({ ADMIN_TOKEN });
const SMALL = { viewport: { width: 640, height: 360 } };

/** Checks the page once it shows `selector`, and nothing is loading. */
async function check(page, selector) {
  await page.waitForSelector(selector, { state: "attached" });
  await page.waitForSelector(".loading", { state: "detached" });
  expect.soft(await seriousFaults(page), `${page.url()} with ${selector}`).toEqual([]);
}

async function visit(page, path, selector) {
  await page.goto(path);
  await check(page, selector);
}

test("the check finds a button with no name", async () => {
  const page = await arcade.open("/nothing/is/here");
  await check(page, ".notice");
  await page.evaluate(() => document.body.append(document.createElement("button")));
  expect(await seriousFaults(page)).toEqual([expect.stringContaining("button-name")]);
});

test("the site's pages, and the controls dialog", async () => {
  const page = await arcade.open("/");
  await check(page, ".game");
  await press(page, "Controls and sound");
  for (const tab of [/^Keyboard/, "Two on a keyboard", "Gamepad"]) {
    await press(page, tab);
    await check(page, "dialog .caps");
  }
  await visit(page, "/leaderboards", "main button");
  await visit(page, "/replay", "h1");
  await visit(page, "/move/spent", "main .card");
  await visit(page, "/recover", "main input");
  await visit(page, "/quick/air-hockey", "h1");
  await visit(page, "/ABCD", "[role=alert]");
  await visit(page, "/admin", "input");
  await signIn(page, ADMIN_TOKEN);
  await check(page, "#rooms");
});

test("a match from its lobby to its result, then the profile and the replay", async () => {
  const page = await arcade.open(tuned("/host/air-hockey?bots=hard", { goalsToWin: 1 }), SMALL);
  await check(page, ".scene button");
  await press(page, "Tuning");
  await check(page, ".tuning input");
  await press(page, "Done");
  await press(page, /Ready|Start|Play/);
  await page.waitForSelector(".hud > *", { state: "attached" });
  await press(page, "Pause");
  await check(page, "[data-phase=paused] .scene");
  await press(page, "Resume");
  await playToResult(page);
  await check(page, "a[href^='/replay/']");
  expect(await page.locator(".announcer").textContent()).toMatch(/is over\. Won by \S/);
  const replay = await page.locator("a[href^='/replay/']").getAttribute("href");
  await visit(page, "/me", "main a[href^='/replay/']");
  await visit(page, replay, ".replay-timeline");
});

test.each(GAMES.map(({ card }) => card.id))("%s in play", async (game) => {
  await check(await arcade.open(`/play/${game}`, SMALL), ".hud > *");
});

test("a TV, and a phone in its lobby and in play", async () => {
  const tv = await arcade.open("/party/air-hockey", SMALL);
  const phone = await arcade.open(`/${await roomCode(tv)}?as=phone`, PHONE);
  await check(phone, ".scene button");
  await check(tv, ".sitter");
  await press(phone, /Ready|Start/);
  await check(phone, ".controller");
});

test("baseball's clubhouse, team editor, season and play inspector", async () => {
  const page = await arcade.open("/games/baseball/clubhouse", SMALL);
  await check(page, "a[href*='/team']");
  await visit(page, "/games/baseball/team", "main input");
  for (const tab of ["Batters", "Pitchers"]) {
    await press(page, tab);
    await check(page, "main input");
  }
  await visit(page, "/games/baseball/plays", "main button, main select");
  await page.goto("/games/baseball/clubhouse");
  await page.getByRole("link", { name: /^Season/ }).click();
  await check(page, "main button.primary");
  await press(page, /^Start/);
  await page.getByRole("button", { name: "Skip this game" }).waitFor();
  await check(page, ".club");
  for (const tab of await page.locator(".club .tabs button").allInnerTexts()) {
    await press(page, tab);
    await check(page, ".club");
  }
});
