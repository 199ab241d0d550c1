/** A real server and a real Chromium, for the tests of one file. */

import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { findProgram } from "../support/programs.ts";
import { startServerProcess } from "../support/server-process.ts";

/** Small, because WebGL may be drawn in software. */
export const LAPTOP = { viewport: { width: 960, height: 540 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
/** Reaches the server like `localhost`, but is not a secure context. */
export const PLAIN_HOST = "party.test";

export function launchChromium() {
  return chromium.launch({
    executablePath: findProgram("chromium", "chromium"),
    args: [
      "--disable-background-networking",
      "--enable-unsafe-swiftshader",
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
    ],
  });
}

/**
 * Runs in a page. A script presses faster than a person, and would be taken to press twice, so the
 * time between its presses is stretched a thousandfold instead of being waited out.
 */
export function spacePressesOut() {
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return 1000 * (performance.timeOrigin + get.call(this)) - performance.timeOrigin;
    },
  });
}

/** Each test's pages are closed after it, and an uncaught error in one of them fails it. */
export function useArcade(settings = {}) {
  const errors = [];
  const arcade = {
    server: null,
    browser: null,
    /**
     * A new visitor, with a browser profile of their own, at a path or a whole address. Each of
     * their presses counts, however quick, unless the device is `hasty`.
     */
    async open(address, { hasty = false, ...device } = LAPTOP, prepare = (_page) => {}) {
      const context = await arcade.browser.newContext({ ...device, baseURL: arcade.server.url });
      if (!hasty) await context.addInitScript(spacePressesOut);
      const page = await context.newPage();
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
      await prepare(page);
      await page.goto(address);
      return page;
    },
  };
  beforeAll(async () => {
    [arcade.server, arcade.browser] = await Promise.all([
      startServerProcess(settings),
      launchChromium(),
    ]);
  });
  afterEach(async () => {
    await Promise.all(arcade.browser.contexts().map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([arcade.browser?.close(), arcade.server?.stop()]));
  return arcade;
}

/** An address that makes a room with some tuning, such as a shorter match. */
export function tuned(path, tuning) {
  return `${path}${path.includes("?") ? "&" : "?"}tuning=${
    encodeURIComponent(JSON.stringify(tuning))
  }`;
}

/** Waits for "lobby", "playing", "paused" or "result". */
export function phase(page, name, timeout = 60_000) {
  return page.waitForSelector(`.room[data-phase=${name}]`, { timeout });
}

/** Waits until a screen's countdown is over, and the match is running. */
export async function playBegins(page) {
  await phase(page, "playing");
  await page.waitForSelector(".hud > *", { state: "attached" });
  await page.waitForFunction(() => !document.querySelector(".surface .waiting, .surface .count"));
}

/** Holds the button until a match is over. One in which nobody plays leaves no replay. */
export async function playToResult(page) {
  await phase(page, "playing");
  await page.keyboard.down("Space");
  await phase(page, "result", 200_000);
  await page.keyboard.up("Space");
}

/** Presses a button of the page or of its scene. */
export function press(page, name) {
  return page.getByRole("button", { name }).first().click();
}

/** Leaves a match, a cup or a TV's room, which asks first. */
export async function leaveRoom(page) {
  await press(page, "Leave the room");
  await press(page.getByRole("dialog"), /^(Leave|Close it)$/);
}

export async function roomCode(page) {
  await page.waitForURL(/\/[A-Z]{4}$/);
  return new URL(page.url()).pathname.slice(1);
}

/** Real touch events. Each call gives all the fingers that are down afterwards, as `{x, y, id}`. */
export async function fingersOf(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}
