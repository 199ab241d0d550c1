/** Double-presses every button on every page. Scenes are in `tests/client/scenes`. */

import { expect, test } from "vitest";
import { sweeperOf } from "./double-press.ts";
import { PHONE, playToResult, press, roomCode, tuned, useArcade } from "./harness.ts";
import { signIn } from "./operator.ts";
import { drawSlowly } from "./slow-drawing.ts";

const ADMIN_TOKEN = "an admin token";
const arcade = useArcade({ ADMIN_TOKEN });
const SMALL = { viewport: { width: 640, height: 480 }, hasty: true };

/** The only buttons on which both presses count. */
const STEPPERS =
  /^(Another example|Surprise me|(Previous|Next) highlight|(Back|Forward) one frame)$/;

async function visitor(device = SMALL) {
  let sweep;
  const page = await arcade.open("/nothing/is/here", device, async (page) => {
    await drawSlowly(page);
    sweep = await sweeperOf(page);
  });

  /** Opens `path`, does `prepare`, and sweeps it once it shows `selector`. */
  async function check(path, selector, prepare = () => {}) {
    const clicks = await sweep(async () => {
      await page.goto(path);
      await prepare();
      await page.waitForSelector(selector);
    });
    const names = Object.keys(clicks);
    expect(names, path).not.toEqual([]);
    const expected = Object.fromEntries(names.map((name) => [name, STEPPERS.test(name) ? 2 : 1]));
    expect.soft(clicks, path).toEqual(expected);
  }
  return { page, check };
}

test("the site's pages, and the controls dialog", async () => {
  const { check } = await visitor();
  await check("/", ".game");
  await check("/nothing/is/here", ".notice");
  await check("/leaderboards", "main button");
  await check("/replay", "h1");
  await check("/move/spent", "main .card");
  await check("/recover", "main input");
  await check("/quick/air-hockey", "h1");
  await check("/ABCD", "[role=alert]");
  await check("/admin", "input");
});

test("baseball's pages", async () => {
  const { page, check } = await visitor();
  await check("/games/baseball/team", "main input");
  await check("/games/baseball/plays", "main select");
  await check("/games/baseball/new?mode=single", "main button.primary");
  await check("/games/baseball/clubhouse", "a[href*='/team']");
  await check("/games/baseball/new?mode=season", ".season-main", () => press(page, /^Start/));
});

test("a TV and a phone", async () => {
  const tv = await visitor();
  const phone = await visitor({ ...PHONE, hasty: true });
  await tv.check("/party/air-hockey", ".lobby");
  const other = await arcade.open("/party/air-hockey");
  const address = `/${await roomCode(other)}`;
  await phone.check(address, ".role-question");
  await phone.check(`${address}?as=phone`, ".scene button");
});

test("a lobby, a pause and a result, then the replay, the profile and the operator's page", async () => {
  const { page, check } = await visitor();
  await check("/host/air-hockey", ".scene button");
  await check(
    "/play/air-hockey",
    "[data-phase=paused][data-guarded=false]",
    () => press(page, "Pause"),
  );

  await page.goto(tuned("/play/air-hockey?bots=hard", { goalsToWin: 1, goalWidth: 0.7 }));
  await playToResult(page);
  const toReplay = "a[href^='/replay/']";
  const replay = await page.locator(toReplay).getAttribute("href");
  await check(page.url(), toReplay);
  await check(replay, ".replay-timeline");
  await check("/me", toReplay);
  await check("/admin", ".drastic", async () => {
    await page.waitForSelector("#rooms, [type=password]");
    if (await page.getByLabel("Admin token").isVisible()) await signIn(page, ADMIN_TOKEN);
  });
});
