import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LAPTOP, playBegins, press, roomCode, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();
const FIXTURE = new URL("../fixtures/tuning-v1.json", import.meta.url).pathname;

async function openPanel(address) {
  const page = await arcade.open(address, LAPTOP, drawSlowly);
  await playBegins(page);
  await press(page, "Tuning");
  return page;
}

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const shows = (page, name) =>
  expect.poll(() => field(page, name).inputValue(), { timeout: 30_000 });

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

test("the host's changes reach a watcher, and one out of range changes nothing", async () => {
  const host = await openPanel("/play/rowing?mode=practice");
  const watcher = await openPanel(`/${await roomCode(host)}`);
  expect(await field(watcher, "Drag").isDisabled()).toBe(true);

  await press(host, "Spring flood");
  await type(host, "Drag", "0,1");
  await shows(watcher, "Drag").toBe("0.1");
  await shows(watcher, "Current").toBe("3.5");
  await watcher.getByText("Tuned", { exact: true }).waitFor();

  await type(host, "Drag", "9");
  await host.getByText("Drag must be a number from 0.005 to 0.3").waitFor();
  await shows(host, "Drag").toBe("0.1");

  expect(await host.evaluate(() => document.activeElement.tagName)).toBe("BODY");

  await field(host, "Drag").selectText();
  await host.keyboard.type("0.2");
  await host.keyboard.press("Escape");
  await shows(host, "Drag").toBe("0.1");

  await host.getByRole("slider", { name: "Bounce" }).press("End");
  await shows(watcher, "Bounce").toBe("1");
  expect(await field(watcher, "Drag").inputValue()).toBe("0.1");
  await host.getByRole("button", { name: "Reset", exact: true }).click();
  await shows(watcher, "Current").toBe("1");
  await watcher.getByText("This match was played with changed values").waitFor();
  expect(await watcher.getByText("Tuned", { exact: true }).isVisible()).toBe(true);
});

test("a tuning is imported, exported and shared, and a bad file is refused by name", async () => {
  const page = await openPanel("/play/rowing?mode=practice");
  const chooser = page.locator(".tuning [type=file]");
  await chooser.setInputFiles(FIXTURE);
  await shows(page, "Stroke power").toBe("340");

  const text = readFileSync(FIXTURE, "utf8");
  const buffer = Buffer.from(text.replace("340", "100").replace("drag", "<b>sails</b>"));
  await chooser.setInputFiles({ name: "bad.json", mimeType: "application/json", buffer });
  await page.getByText('no tuning value called "<b>sails</b>"').waitFor();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export" }).click();
  expect(JSON.parse(readFileSync(await (await download).path(), "utf8"))).toEqual(JSON.parse(text));

  await press(page, "Share link");
  const link = await field(page, "Link to this tuning").inputValue();
  expect(link).toContain("course=willow&mode=practice");
  await page.close();
  await shows(await openPanel(link), "Stroke power").toBe("340");
});
