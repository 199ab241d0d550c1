/** A browser that last visited the first release comes to today's server. */

import { expect, onTestFinished, test } from "vitest";
import { RELEASED, upgradedServer } from "../support/release.ts";
import { LAPTOP, launchChromium, phase, press } from "./harness.ts";

test("it is the same player, with the same settings, and its tab has its place", async () => {
  const [server, browser] = await Promise.all([upgradedServer(), launchChromium()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ ...LAPTOP, baseURL: server.url });
  // An address of the server's own that runs none of its scripts.
  await page.goto("/readyz");
  await page.evaluate((kept) => {
    Object.assign(localStorage, kept.localStorage);
    Object.assign(sessionStorage, kept.sessionStorage);
  }, RELEASED.browser);

  await page.goto("/me");
  await page.getByRole("heading", { name: "Zoë 🏒" }).waitFor();
  await page.getByRole("button", { name: "Rename" }).waitFor();

  await page.goto("/");
  await page.getByRole("button", { name: "hard", pressed: true }).waitFor();
  await press(page, "Controls and sound");
  await page.getByRole("button", { name: "Main action: Z" }).waitFor();
  await page.getByRole("button", { name: "Reduced", pressed: true }).waitFor();
  expect(await page.getByLabel("Volume").inputValue()).toBe("0");

  await page.goto("/room");
  await phase(page, "lobby");
  await page.waitForURL(`/${RELEASED.rooms.lobby.code}`);
  await page.getByRole("button", { name: "Host options" }).waitFor();

  // What no page here shows is still kept, such as the volume behind the mute.
  const { "fieldhouse.secret": _, ...settings } = RELEASED.browser.localStorage;
  expect(await page.evaluate(() => ({ ...localStorage }))).toMatchObject(settings);
});
