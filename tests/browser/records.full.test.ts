import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openStore } from "../../server/cli/open-store.ts";
import { judge } from "../../server/records/results/judging.ts";
import { card } from "../../games/rowing/card.ts";
import { match } from "../server/records/results/matches.ts";
import { PHONE, PLAIN_HOST, playToResult, press, tuned, useArcade } from "./harness.ts";

const arcade = useArcade();
const NAME = "<i>Zoë</i> 🏒";

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();

async function rename(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Save");
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  return JSON.parse(readFileSync(await file.path(), "utf8"));
}

test("a visitor renames themselves, moves to a phone, takes their data and deletes it", async () => {
  const laptop = await arcade.open("/me");
  await press(laptop, "Rename");
  await rename(laptop, "\u200b");
  expect(await laptop.getByRole("alert").textContent()).toMatch(/invisible/);
  await rename(laptop, NAME);
  await heading(laptop, NAME);

  await press(laptop, "Make a link");
  const link = new URL(await laptop.getByLabel("Your one-time link").inputValue());
  link.hostname = PLAIN_HOST;
  const phone = await arcade.open(link.href, PHONE);
  await press(phone, "Yes, play as me here");
  await phone.waitForURL("**/me");
  await heading(phone, NAME);
  const stranger = await arcade.open(link.href);
  expect(await stranger.getByRole("alert").textContent()).toMatch(/has been used/);

  const { player } = await download(phone);
  expect(player.name).toBe(NAME);
  await stranger.goto(`/player/${player.id}`);
  await heading(stranger, NAME);
  expect(await stranger.getByRole("button", { name: /Rename|Delete/ }).count()).toBe(0);

  await press(phone, "Delete…");
  await press(phone, "Delete for good");
  await heading(phone, "Your data is deleted");
  await stranger.reload();
  expect(await stranger.getByRole("alert").textContent()).toMatch(/no such player/);
  expect(arcade.server.output()).not.toContain(link.pathname.split("/").at(-1));
});

test("a match that was played is in the history, and opens its replay", async () => {
  const page = await arcade.open(tuned("/play/air-hockey?bots=hard", { goalsToWin: 1 }));
  await playToResult(page);
  await page.goto("/me");
  const line = page.getByRole("listitem").filter({ hasText: "hard bot" });
  expect(await line.textContent()).toMatch(/Tuned.*(0 – 1|1 – 0)/);
  await line.getByRole("link", { name: "Watch the replay" }).click();
  await page.getByRole("slider").first().waitFor();
});

test("a leaderboard's filters are in its address, and an entry leads to its player", async () => {
  const page = await arcade.open("/me", PHONE);
  const { player } = await download(page);
  const [{ label, options }] = card.boards;
  const [start, end] = match([[player.id, "bot"]], [61_250], { course: "lake" });
  const run = { ...start, game: { card }, setup: { ...start.setup, options } };
  const store = await openStore({ dataDir: arcade.server.dataDir });
  await store.write("recordResult", judge(run, end, Date.now())).finally(store.close);

  await page.goto("/leaderboards?game=nonsense&period=never");
  await press(page, card.title);
  await press(page, label);
  await heading(page, "First place is free");
  expect(await page.getByRole("link", { name: "Go and play" }).getAttribute("href")).toBe(
    `/host/${card.id}?${new URLSearchParams(options)}`,
  );
  await press(page, "With bots");
  await page.reload();
  const entry = page.getByRole("listitem").filter({ hasText: player.name });
  expect(await entry.textContent()).toMatch(/^1.*normal bot.*You.*1:01\.25/);
  await entry.getByRole("link", { name: player.name }).click();
  await heading(page, "Personal bests");
});

test("a page that could not reach the server says so, and tries again", async () => {
  const dropOnce = (page) =>
    page.route("**/api/players/me", (route) => route.abort(), { times: 1 });
  const page = await arcade.open("/me", PHONE, dropOnce);
  expect(await page.getByRole("alert").textContent()).toMatch(/cannot be reached/);
  await press(page, "Try again");
  await heading(page, "No matches yet");
});
