import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startServerProcess } from "../../../../tests/support/server-process.ts";
import {
  leaveRoom,
  phase,
  PHONE,
  playBegins,
  press,
  useArcade,
} from "../../../../tests/browser/harness.ts";

const DATA_DIR = mkdtempSync(join(tmpdir(), "fieldhouse-seasons-"));
afterAll(() => rmSync(DATA_DIR, { recursive: true, force: true }));
const arcade = useArcade({ DATA_DIR });

function follow(page, name) {
  return page.getByRole("link", { name }).first().click();
}

/** On the same port, or the browser would be a new player there. */
async function restartServer() {
  const { port } = arcade.server;
  await arcade.server.stop();
  arcade.server = await startServerProcess({ DATA_DIR, PORT: String(port) });
}

/** How many of the preview's pixels are plainly green. It is read in the frame that drew it. */
function greenInPreview(page) {
  return page.locator("canvas[data-ready=true]").evaluate(async (canvas) => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.drawImage(canvas, 0, 0, 100, 100);
    const { data } = pen.getImageData(0, 0, 100, 75);
    return data.filter((red, at) =>
      at % 4 === 0 && red < 60 && data[at + 1] > 150 && data[at + 2] < 60
    ).length;
  });
}

test("a custom team enters by the wild card, skips a game, and finds its season after a restart", async () => {
  const page = await arcade.open("/");
  await follow(page, "Teams and seasons");
  await follow(page, "Make a team");
  await page.getByLabel("Town").fill(" <b>Upper  Bog ");
  await page.getByLabel("Team name").fill("Newts");
  await press(page, "Plain");
  await page.getByLabel("Shirt").fill("#00ff00");
  await expect.poll(() => greenInPreview(page), { timeout: 20_000 }).toBeGreaterThan(100);
  await page.getByLabel("Shirt").fill("#aa2200");
  await expect.poll(() => greenInPreview(page), { timeout: 20_000 }).toBeLessThan(10);

  await press(page, "Batters");
  const shortstop = page.getByRole("group", { name: "Shortstop" });
  await shortstop.getByRole("textbox").fill("");
  await shortstop.getByLabel("Power").fill("99");
  await press(page, "Save team");
  expect(await page.getByRole("alert").innerText()).toContain("Shortstop");
  await shortstop.getByRole("textbox").fill("Zia Slugwell");
  await press(page, "Save team");

  await follow(page, /^Post-season/);
  await press(page, "Start the post-season");
  await page.getByText("Wild-card series, game 1").waitFor();
  await press(page, "Skip this game");
  await page.getByText("Wild-card series, game 2").waitFor();
  const before = await page.locator(".club").innerText();
  expect(before).toContain("<b>Upper Bog Newts");
  expect(before).toMatch(/lead 1–0/);

  await restartServer();
  await page.goto("/games/baseball/clubhouse");
  await follow(page, /Newts.*In the wild-card series/);
  await page.getByText("Wild-card series, game 2").waitFor();
  expect(await page.locator(".club").innerText()).toBe(before);
  await page.getByText("Box score").click();
  await page.getByText("Zia Slugwell").waitFor();

  await follow(page, "Teams and seasons");
  await follow(page, /Edit the team/);
  await press(page, "Batters");
  expect(await shortstop.getByLabel("Power").inputValue()).toBe("99");
});

test("on a phone, a season's game is left and resumed, and the rest is skipped", async () => {
  const page = await arcade.open("/games/baseball/new?mode=season", {
    ...PHONE,
    viewport: { width: 340, height: 600 },
  });
  await press(page, "Start the season");
  await press(page, "Schedule");
  await press(page, "to game 3");
  await press(page, "Skip them");
  await page.getByText("Game 3 of 15").waitFor();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  const seasonAddress = page.url();

  await follow(page, /^Play$/);
  await playBegins(page);
  const count = () => page.locator(".score-bug .balls-strikes").innerText();
  const fresh = await count();
  await expect.poll(count, { timeout: 60_000 }).not.toBe(fresh);
  await press(page, "Pause");
  await phase(page, "paused");
  await leaveRoom(page);
  await page.waitForURL(seasonAddress);
  await page.getByText("Left in the top of the 1st").waitFor();
  await follow(page, "Resume");
  await page.waitForSelector(".score-bug .balls-strikes");
  expect(await count()).not.toBe(fresh);

  await page.goto(seasonAddress);
  await press(page, "Skip the rest");
  await page.getByText("Game 4 of 15").waitFor();
  await press(page, "Skip to the post-season");
  await press(page, "Skip them");
  await press(page, "Skip to the end");
  await press(page, "Skip them");
  await page.getByText(/are the champions/).waitFor();
});
