/** What a newcomer has to find, and what a host's links have to lead to. */

import { expect, test } from "vitest";
import { LAPTOP, phase, PHONE, playBegins, press, roomCode, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();
const ORIGINS = ["http://wifi.test:2567", "http://vpn.test:2567"];

/** The test's server listens on loopback alone, so more addresses are written into its page. */
function onTwoNetworks(page) {
  return page.addInitScript((origins) => {
    addEventListener("DOMContentLoaded", () => {
      document.querySelector("meta[name=shared-origins]").content = origins.join(" ");
    });
  }, ORIGINS);
}

test("Space plays after a click on a bots' level", async () => {
  const page = await arcade.open("/", LAPTOP, drawSlowly);
  await press(page, "hard");
  await page.keyboard.press("Space");
  await phase(page, "playing");
});

test("a mode is one press from the home page", async () => {
  const page = await arcade.open("/", PHONE, drawSlowly);
  await page.getByRole("link", { name: "Solo practice" }).click();
  await page.getByText("Slide both thumbs").waitFor();
});

test("the play inspector is linked from baseball's page", async () => {
  const page = await arcade.open("/games/baseball/clubhouse");
  await page.getByRole("link", { name: "play inspector" }).click();
  await page.getByRole("heading", { name: "Play inspector" }).waitFor();
});

test("the address that a TV's host picks is kept, and is in its QR code and other links", async () => {
  const tv = await arcade.open("/party/rowing", LAPTOP, onTwoNetworks);
  const scanned = () => tv.locator(".qr-code").getAttribute("alt");
  expect(await scanned()).toContain(ORIGINS[0]);
  await tv.getByLabel("Try another address").selectOption("vpn.test");
  await expect.poll(scanned).toContain(ORIGINS[1]);
  await tv.reload();
  expect(await scanned()).toContain(ORIGINS[1]);
  await press(tv, "Tuning");
  await press(tv, "Share link");
  expect(await tv.getByLabel("Link to this tuning").inputValue()).toContain(`${ORIGINS[1]}/play/`);
});

test("on a TV with a keyboard and a phone, a lesson is for the learner's device", async () => {
  const tv = await arcade.open("/party/rowing", LAPTOP, drawSlowly);
  const phone = await arcade.open(`/${await roomCode(tv)}?as=phone`, PHONE);
  await phone.getByRole("button", { name: "Ready" }).waitFor();
  await tv.keyboard.press("Space");
  await tv.getByRole("button", { name: "Ready" }).waitFor();
  await press(phone, "Start now");
  await playBegins(tv);
  expect(await tv.textContent(".lesson")).toMatch(/: Slide your thumb up/);
});
