import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runCli } from "../support/server-process.ts";
import { PHONE, playToResult, press, tuned, useArcade } from "./harness.ts";

const arcade = useArcade();

const scores = (page) => page.locator(".scoreboard .score").allTextContents();
const tickOf = async (page) => Number(await page.getByRole("slider").inputValue());

function openFile(page, text) {
  const file = { name: "match.json", mimeType: "application/json", buffer: Buffer.from(text) };
  return page.locator("input[type=file]").setInputFiles(file);
}

test("a match's replay opens at a goal, ends on its score, and downloads and verifies", async () => {
  const quick = { goalsToWin: 2, goalWidth: 0.7 };
  const page = await arcade.open(tuned("/play/air-hockey?bots=hard", quick), PHONE);
  await playToResult(page);
  const final = await scores(page);
  await page.goto(await page.getByRole("link", { name: "Watch the replay" }).getAttribute("href"));

  const goals = page.locator(".replay-mark");
  await goals.first().click();
  expect(await goals.count()).toBe(Number(final[0]) + Number(final[1]));
  await expect.poll(async () => (await scores(page)).sort(), { timeout: 60_000 }).not
    .toEqual(["0", "0"]);

  await press(page, "Back one frame");
  const tick = await tickOf(page);
  // A Russian keyboard has б where others have the comma.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Comma", key: "б" });
  await expect.poll(() => tickOf(page)).toBe(tick - 1);
  expect(await page.getByLabel("Back one frame").getAttribute("title")).toBe("Back one frame (Б)");
  await press(page, "Link to this moment");
  const link = await page.getByRole("textbox").inputValue();
  expect(Math.round(Number(new URL(link).searchParams.get("t")) * 60)).toBe(tick - 1);
  await page.close();

  const friend = await arcade.open(link, PHONE);
  expect(await tickOf(friend)).toBeGreaterThanOrEqual(tick - 1);
  // The menu of a right click keeps the button's release from the page.
  await friend.getByLabel("Time", { exact: true }).dispatchEvent("pointerdown", { button: 2 });
  await friend.getByLabel("Speed").selectOption("4");
  expect(await friend.locator(".replay-ending h2").textContent()).toBe(final.join("–"));
  await expect.poll(() => scores(friend), { timeout: 60_000 }).toEqual(final);

  const downloading = friend.waitForEvent("download");
  await friend.getByRole("link", { name: "Download" }).click();
  const path = await (await downloading).path();
  const verdict = runCli(["replay", "verify", path]);
  expect([verdict.status, verdict.stdout]).toEqual([0, expect.stringMatching(/Matches/)]);
});

test("a file from older rules plays as approximate, and a cut-off one says so", async () => {
  const text = readFileSync("tests/fixtures/air-hockey-v1.replay.json", "utf8");
  const page = await arcade.open("/replay", PHONE);
  await openFile(page, text.slice(0, 5000));
  expect(await page.getByRole("alert").textContent()).toMatch(/cut off/);

  await openFile(page, JSON.stringify({ ...JSON.parse(text), rules: "older" }));
  await page.getByText("Approximate").waitFor();
  await page.getByRole("slider").press("End");
  await expect.poll(() => scores(page), { timeout: 60_000 }).toEqual(["0", "7"]);
});

test("a link that leads nowhere says so", async () => {
  const page = await arcade.open("/replay/AAAAAAAAAAAAAAAAAAAAAA", PHONE);
  expect(await page.getByRole("alert").textContent()).toMatch(/no such replay/);
});
