/** An outsider's way, from the packed tarball and outside the checkout: a new game, tested and played. */

import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { card } from "../../kit/starter/card.ts";
import { visitHome } from "../../loadtest/bench/pages.ts";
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
import { ROOT } from "../support/server-process.ts";
import { addressOf, PLAIN_SHELL as env, run, start } from "./run.ts";

const TV = { viewport: { width: 640, height: 360 } };
/** Words that are in the renderer, the physics, the new game's rules, and a built-in game's. */
const FOR_SCREENS_ONLY = /WebGLRenderer|positionImpulse|How hard a barge is|The score that wins/;

const home = mkdtempSync(join(tmpdir(), "fieldhouse-outsider-"));
const folder = join(home, "raft-rumble");
const program = join(home, "bin/fieldhouse");
let browser;

beforeAll(async () => {
  const packed = await run("npm", ["pack", "--json", "--pack-destination", home], {
    cwd: ROOT,
    env,
  });
  const tarball = JSON.parse(packed)[0].filename;
  await run("npm", ["install", "--global", "--prefix", home, tarball], { cwd: home, env });
  await run(program, ["new", "raft-rumble"], { cwd: home, env });
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(home, { recursive: true, force: true });
});

/** A page, and the files that it has downloaded so far. */
async function open(address, device) {
  const page = await browser.newPage(device);
  const [errors, bodies] = [[], new Map()];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("response", (response) => {
    if (/\.(js|css|woff2|avif)$/.test(response.url())) {
      bodies.set(
        response.url(),
        response.body().catch(() => ""),
      );
    }
  });
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(address);
  return { page, files: () => Promise.all(bodies.values()) };
}

function expectLight(files) {
  expect(files.filter((file) => FOR_SCREENS_ONLY.test(file))).toHaveLength(0);
  expect(files.reduce((bytes, file) => bytes + gzipSync(file).length, 0)).toBeLessThan(100_000);
}

test("a host's installation has no build tools", () => {
  const packages = join(home, "lib/node_modules/fieldhouse/node_modules");
  const has = (name) => existsSync(join(packages, name));
  expect(["deno", "vite", "typescript", "three"].filter(has)).toEqual(["deno"]);
});

test("npm test installs what it needs and passes, and the API has its types", async () => {
  const npmTest = () => run("npm", ["test"], { cwd: folder, env });
  expect(await npmTest()).toMatch(/raft-rumble: the replays of random matches verify/);
  const slip = join(folder, "slip.ts");
  onTestFinished(() => rmSync(slip));
  writeFileSync(slip, 'import { ticksIn } from "fieldhouse/rules"; ticksIn("soon");');
  await expect(npmTest()).rejects.toThrow(/slip\.ts.*'string' is not assignable/);
});

test("npm start serves it: a phone plays it on a TV, and its replay plays and verifies", async () => {
  const url = await addressOf(start("npm", ["start"], { cwd: folder, env }));
  const party = tuned("/party/raft-rumble", { boutsToWin: 2, shrink: 0.5 });
  const { page: tv, files: tvFiles } = await open(url.replace("127.0.0.1", PLAIN_HOST) + party, TV);
  const invitation = await tv.locator(".qr-code").getAttribute("alt");
  const { page: phone, files: phoneFiles } = await open(
    invitation.replace("QR code for ", ""),
    PHONE_SIDEWAYS,
  );
  await press(phone, /^Start/);
  await playBegins(tv);
  expect(await phone.locator(".zone").allInnerTexts()).toEqual(["Move", "Barge"]);

  const fingers = await fingersOf(phone);
  const [left, right] = [{ id: 0, x: 200, y: 250 }, { id: 1, x: 640, y: 250 }];
  await fingers.down(left, right);
  await fingers.move({ ...left, y: 150 }, right);
  await tv.getByText("Splash!").waitFor();
  await phase(tv, "result", 120_000);
  const scores = (await tv.locator(".scoreboard .score").allTextContents()).map(Number);
  expect(Math.max(...scores)).toBe(2);

  expectLight(await phoneFiles());
  // A word from three, from preact, from the rules' API and from the view's.
  for (
    const word of [
      "THREE.WebGLRenderer",
      "dangerouslySetInnerHTML",
      'viewBox="0 0 160 100"',
      "surprised:{width",
    ]
  ) {
    expect((await tvFiles()).filter((file) => file.includes(word)), word).toHaveLength(1);
  }

  const link = await tv.getByRole("link", { name: "Watch the replay" }).getAttribute("href");
  const address = `${url}/api/replays/${link.split("/").at(-1)}`;
  await expect.poll(async () => (await fetch(address, { method: "HEAD" })).status, {
    timeout: 30_000,
  }).toBe(200);
  await tv.goto(new URL(link, url).href);
  await tv.getByText("Splash!").waitFor();

  const file = join(home, "replay.json");
  writeFileSync(file, await (await fetch(address)).text());
  const verify = ["run", "-s", "fieldhouse", "--", "replay", "verify", file, "--json"];
  expect(JSON.parse(await run("npm", verify, { cwd: folder, env })))
    .toMatchObject({ matches: true, game: "raft-rumble", outcome: { scores } });
  const sent = (await readReplay(readFileSync(file, "utf8"))).keyframes.flatMap(({ changes }) =>
    changes
  )
    .filter(({ kind, seat }) => kind === "input" && seat === 0);
  expect(sent.map(({ sample }) => unpack(card.input, sample))).toContainEqual({
    x: 0,
    y: 1,
    barge: true,
  });
});

test("GAMES serves the same folder beside the five, and the home page stays light", async () => {
  await run(program, ["build", "raft-rumble"], { cwd: home, env });
  const listed = [...GAMES.map(({ card }) => card.id), "raft-rumble"].join();
  const url = await addressOf(start(program, [], { cwd: home, env: { ...env, GAMES: listed } }));
  const { page, files } = await open(url, TV);
  await page.getByRole("heading", { name: "Raft Rumble" }).waitFor();
  await page.waitForLoadState("networkidle");
  expect(await page.locator(".game h3").allTextContents())
    .toEqual([...GAMES.map(({ card }) => card.title), "Raft Rumble"]);
  expect((await files()).filter((file) => FOR_SCREENS_ONLY.test(file))).toHaveLength(0);
  expect((await visitHome(browser, url)).KB).toBeLessThan(100);

  await page.getByRole("link", { name: "Play Raft Rumble" }).click();
  await playBegins(page);
  await page.goto(`${url}/play/air-hockey`);
  await playBegins(page);
});
