/** Chromium, made to lack what iPhones and older TVs lack. */

import { expect, test } from "vitest";
import { fingersOf, LAPTOP, PHONE, roomCode, useArcade } from "./harness.ts";
import { NEWER_CALLS, withoutNewerCalls } from "./newer-calls.ts";

const arcade = useArcade();

test("only a browser that lacks a newer call downloads the polyfills, and then has them all", async () => {
  const downloads = [];
  for (const prepare of [() => {}, withoutNewerCalls]) {
    const page = await arcade.open("/leaderboards", LAPTOP, prepare);
    await page.waitForSelector("#opening", { state: "detached" });
    expect(await page.evaluate(`[${NEWER_CALLS}].every(Boolean)`)).toBe(true);
    const files = await page.evaluate("performance.getEntries().map(({ name }) => name)");
    downloads.push(files.some((name) => name.includes("polyfills")));
  }
  expect(downloads).toEqual([false, true]);
});

test("without the newer calls, keys move through a menu", async () => {
  const tv = await arcade.open("/party/air-hockey", LAPTOP, withoutNewerCalls);
  const phone = await arcade.open(`/${await roomCode(tv)}?as=phone`, PHONE, withoutNewerCalls);
  await phone.getByRole("button", { name: "Ready" }).focus();
  await phone.keyboard.press("ArrowUp");
  await phone.waitForSelector(".scene button:focus:not(.primary)");
});

test("a browser that is too old is told so, and makes no room", async () => {
  const calls = [];
  const page = await arcade.open("/play/air-hockey", PHONE, (page) => {
    page.on("request", (request) => request.url().includes("/api/") && calls.push(request.url()));
    return page.route("**/*.css", async (route) => {
      const css = await (await route.fetch()).text();
      await route.fulfill({ contentType: "text/css", body: css.replaceAll("dvh", "unknown") });
    });
  });
  await page.waitForLoadState("networkidle");
  expect(await page.locator("body").innerText()).toMatch(/^This browser is too old/);
  expect(calls).toEqual([]);
});

test("an iPhone is asked for tilt inside its first tap on a match, and only once", async () => {
  const page = await arcade.open("/play/volleyball", PHONE, (page) =>
    page.addInitScript(() => {
      globalThis.askedInside = [];
      DeviceOrientationEvent.requestPermission = () => {
        askedInside.push(globalThis.event?.type);
        return Promise.resolve("granted");
      };
    }));
  await page.waitForSelector(".surface");
  const fingers = await fingersOf(page);
  for (const _ of ["first", "second"]) {
    await fingers.down({ id: 0, x: 100, y: 600 });
    await fingers.up();
    await expect.poll(() => page.evaluate("askedInside"), { timeout: 30_000 }).toEqual([
      "touchend",
    ]);
  }
});
