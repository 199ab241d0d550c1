/** Follows `docs/adding-a-game.md` in a copy of the project, and plays the game that it builds. */

import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { readReplay } from "../../shared/replay/file.ts";
import { unpack } from "../../shared/sim/input.ts";
import {
  fingersOf,
  launchChromium,
  phase,
  PHONE_SIDEWAYS,
  PLAIN_HOST,
  playBegins,
  press,
  tuned,
} from "../browser/harness.ts";
import { addressOf, run, start } from "../deploy/run.ts";
import { environment, ROOT } from "../support/server-process.ts";
import { followGuide } from "./guide.ts";

const FOLDERS = ["bin", "client", "loadtest", "scripts", "server", "shared", "testing", "tests"];
const FILES = ["deno.json", "package.json", "tsconfig.json", "vitest.config.ts"];
const TV = { viewport: { width: 640, height: 360 } };

const copy = mkdtempSync(join(tmpdir(), "fieldhouse-guide-"));
const inCopy = { cwd: copy, env: environment({ DATA_DIR: join(copy, "data") }) };
const deno = (...words) => run(process.execPath, words, inCopy);
const fieldhouse = async (...words) =>
  JSON.parse(await run("node", ["bin/fieldhouse.js", ...words, "--json"], inCopy));

beforeAll(async () => {
  for (const name of [...FOLDERS, ...FILES]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"), "junction");
  followGuide(copy);
  await deno("run", "-A", "scripts/build.ts");
});
afterAll(() => rmSync(copy, { recursive: true }));

test("it passes the formatter, the linter and the type checker", async () => {
  await deno("fmt", "--check", "shared/games", "client/games");
  await deno("lint", "shared/games", "client/games");
  const checked = await run("node", ["node_modules/typescript/bin/tsc", "--listFiles"], inCopy);
  expect(checked).toContain("client/games/sumo/client.tsx");
});

test("it passes the checks that every game gets, with no test of its own", async () => {
  const suites = [
    "tests/architecture.test.ts",
    "tests/conformance/games.test.ts",
    "tests/server/restarts/resume.test.ts",
  ];
  const report = join(copy, "report.json");
  await deno(
    ...["run", "-A", "npm:vitest", "run", "--project=quick", ...suites],
    ...["--testNamePattern=sumo|import|shared code|names a game"],
    ...["--reporter=default", "--reporter=json", `--outputFile=${report}`],
  );
  const ran = JSON.parse(readFileSync(report, "utf8")).testResults
    .filter(({ assertionResults }) => assertionResults.some(({ status }) => status === "passed"));
  expect(ran).toHaveLength(suites.length);
});

test.each(["hard,normal", "normal,easy", "easy,random"])("of %s, the first wins", async (bots) => {
  const { wins, unfinished } = await fieldhouse("simulate", "sumo", "--bots", bots);
  expect(unfinished).toBe(0);
  expect(wins[0]).toBeGreaterThan(75);
});

test("a phone plays it against a bot on a TV, and the replay verifies", async () => {
  const url = await addressOf(start("node", ["bin/fieldhouse.js"], inCopy));
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const errors = [];
  const [tv, phone] = [await browser.newPage(TV), await browser.newPage(PHONE_SIDEWAYS)];
  for (const page of [tv, phone]) {
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => errors.push(error.stack));
  }

  await tv.goto(url.replace("127.0.0.1", PLAIN_HOST) + tuned("/party/sumo", { shrink: 0.5 }));
  const invitation = await tv.locator(".qr-code").getAttribute("alt");
  await phone.goto(invitation.replace("QR code for ", ""));
  await press(phone, /^Start/);
  await playBegins(tv);
  expect(await phone.locator(".zone").allInnerTexts()).toEqual(["Move", "Barge"]);
  await tv.getByText("Drag on the left to move").waitFor();

  const fingers = await fingersOf(phone);
  const [left, right] = [{ id: 0, x: 200, y: 250 }, { id: 1, x: 640, y: 250 }];
  await fingers.down(left, right);
  await fingers.move({ ...left, y: 150 }, right);
  await tv.getByText("Ring out!").waitFor();
  await phase(tv, "result", 120_000);
  const scores = (await tv.locator(".scoreboard .score").allTextContents()).map(Number);
  expect(Math.max(...scores)).toBe(3);

  const link = await tv.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
  const address = `${url}/api/replays/${link.split("/").at(-1)}`;
  await expect.poll(async () => (await fetch(address, { method: "HEAD" })).status, {
    timeout: 30_000,
  }).toBe(200);
  const text = await (await fetch(address)).text();
  writeFileSync(join(copy, "sumo.json"), text);
  expect(await fieldhouse("replay", "verify", "sumo.json")).toMatchObject({
    matches: true,
    game: "sumo",
    outcome: { scores },
  });

  const { card } = await import(join(copy, "shared/games/sumo/card.ts"));
  const sent = (await readReplay(text)).keyframes.flatMap(({ changes }) => changes)
    .filter(({ kind, seat }) => kind === "input" && seat === 0);
  expect(sent.map(({ sample }) => unpack(card.input, sample))).toContainEqual({
    x: 0,
    y: 1,
    barge: true,
  });
  expect(errors).toEqual([]);
});
