/** Debian's Firefox, through WebDriver BiDi. Playwright drives only a build of its own. */

import process from "node:process";
import puppeteer from "puppeteer-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { findProgram } from "../support/programs.ts";
import { startServerProcess } from "../support/server-process.ts";
import { spacePressesOut, tuned } from "./harness.ts";
import { startDisplay } from "./xvfb.ts";

let server, display, browser, page;
const errors = [];

beforeAll(async () => {
  [server, display] = await Promise.all([startServerProcess(), startDisplay()]);
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox-esr"),
    env: { ...process.env, DISPLAY: display.name },
    defaultViewport: { width: 640, height: 360 },
    extraPrefsFirefox: { "webgl.force-enabled": true },
    timeout: 120_000,
  });
});
beforeEach(async () => {
  page = await browser.newPage();
  await page.evaluateOnNewDocument(spacePressesOut);
  page.setDefaultTimeout(60_000);
  page.on("pageerror", (error) => errors.push(error.message));
  // That is where three.js reports a shader that does not compile.
  page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
});
afterEach(async () => {
  expect.soft(errors).toEqual([]);
  await page.close();
  errors.length = 0;
});
afterAll(async () => {
  await Promise.all([browser?.close(), server?.stop()]);
  display?.stop();
});

const soon = (read) => expect.poll(read, { timeout: 60_000 });
const textOf = (selector) =>
  page.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);

/** How many colours the playfield has, read in the frame that drew it. */
function coloursDrawn() {
  return page.$eval(".playfield canvas", async (canvas) => {
    await new Promise(requestAnimationFrame);
    const pen = new OffscreenCanvas(64, 36).getContext("2d");
    pen.drawImage(canvas, 0, 0, 64, 36);
    return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 36).data.buffer)).size;
  });
}

test.each(GAMES.map(({ card }) => card.id))("%s is drawn, and runs", async (game) => {
  await page.goto(`${server.url}/play/${game}`);
  await page.waitForSelector(".hud > *, .no-webgl");
  expect(await textOf(".no-webgl")).toBe("");
  await soon(coloursDrawn).toBeGreaterThan(50);
  await soon(() => textOf(".announcer")).toContain("Score:");
});

test("a key is remapped, and a match is played with it to its result and a rematch", async () => {
  await page.goto(server.url);
  await page.locator(".options-button").click();
  await page.locator("[aria-label='Second action: Shift, Enter']").click();
  await soon(() => textOf("dialog [role=status]")).toContain("Press a key");
  await page.keyboard.press(" ");
  await page.waitForSelector("[aria-label='Second action: Space'][data-waiting=false]");
  await page.locator("[aria-label^='Main action']").click();
  await soon(() => textOf("dialog [role=status]")).toContain("Press a key");
  await page.keyboard.press("f");
  await page.waitForSelector("[aria-label='Main action: F']");

  await page.goto(
    server.url + tuned("/play/air-hockey?bots=hard", { goalsToWin: 1, goalWidth: 0.7 }),
  );
  await soon(() => textOf(".hint")).toContain("Hold F ");
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    globalThis.samples = new Set();
    WebSocket.prototype.send = function (data) {
      // An input message is Colyseus's code for data, type 0, and last of all the sample.
      const bytes = new Uint8Array(data);
      if (bytes[0] === 13 && bytes[1] === 0) samples.add(bytes.at(-1));
      send.call(this, data);
    };
  });
  const pressUntil = (phase) =>
    expect.poll(async () => {
      await page.keyboard.press("f", { delay: 400 });
      return page.$eval(".room", (room) => room.dataset.phase);
    }, { timeout: 180_000, interval: 400 }).toBe(phase);
  await pressUntil("result");
  expect(await page.evaluate(() => [...samples].sort())).toEqual([0, 1]);
  await pressUntil("playing");
});
