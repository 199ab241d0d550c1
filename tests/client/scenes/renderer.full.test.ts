import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { itemsOf } from "../../../client/net/scene-model.ts";
import {
  button,
  field,
  image,
  list,
  scene,
  slider,
  text,
  toggle,
} from "../../../server/scenes/scene.ts";
import { seriousFaults } from "../../browser/axe.ts";
import { mouseOf } from "../../browser/double-press.ts";
import { launchChromium } from "../../browser/harness.ts";
import { Device } from "../../server/scenes/device.ts";
import { findFaults } from "./faults.ts";
import { SITUATIONS } from "./situations.ts";

const SHOTS = join(import.meta.dirname, "../../../dist/screenshots/scenes");

/** The phone's page has a bar above its scene. Here it is one more inset, beside any notch. */
const BAR_PX = 48;

const SCREENS = [
  { width: 320, height: 568, insets: { top: BAR_PX } },
  { width: 390, height: 844, insets: { top: 47 + BAR_PX, bottom: 34 } },
  { width: 844, height: 390, insets: { top: BAR_PX, left: 47, right: 47, bottom: 21 } },
  { width: 1024, height: 768, insets: { top: BAR_PX } },
  { width: 740, height: 340, insets: { top: BAR_PX } },
  { width: 568, height: 320 },
  { width: 640, height: 400 },
  { width: 320, height: 420, mayScroll: true },
  { width: 364, height: 306, mayScroll: true },
];

let browser, page, devtools, phone;
const pageErrors = [];

beforeAll(async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      lib: { entry: join(import.meta.dirname, "page.ts"), formats: ["es"], cssFileName: "page" },
    },
  });
  browser = await launchChromium();
  page = await browser.newPage({ hasTouch: true, reducedMotion: "reduce" });
  page.on("pageerror", (error) => pageErrors.push(error));
  devtools = await page.context().newCDPSession(page);
  await page.setContent('<!doctype html><html lang="en"><title>A scene</title>');
  await page.exposeFunction("send", (event) => {
    phone.send(event);
    return deliver();
  });
  await page.addStyleTag({ content: output.find(({ type }) => type === "asset").source });
  await page.addScriptTag({ content: output[0].code, type: "module" });
  await page.evaluate(() => document.fonts.load('1em "Lilita One"'));
});

afterAll(async () => {
  await browser?.close();
  expect(pageErrors).toEqual([]);
});

function deliver() {
  return page.evaluate(async (messages) => {
    messages.forEach(window.receive);
    await Promise.allSettled([...document.images].map((image) => image.decode()));
  }, phone.messages.splice(0));
}

async function hold({ width, height, insets }) {
  await page.setViewportSize({ width, height });
  const none = { top: 0, right: 0, bottom: 0, left: 0 };
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { ...none, ...insets } });
}

async function enter(elements, screen = SCREENS[3]) {
  await hold(screen);
  phone = new Device();
  phone.host.enter(scene("Test", elements));
  await deliver();
}

describe.each(SCREENS)("at $width × $height", (screen) => {
  beforeAll(() => hold(screen));

  test.each(Object.keys(SITUATIONS))("%s is whole, clear and big enough", async (name) => {
    phone = SITUATIONS[name]();
    await deliver();
    await page.screenshot({ path: join(SHOTS, `${name}-${screen.width}x${screen.height}.png`) });
    expect(await page.evaluate(findFaults, screen)).toEqual([]);
  });
});

test.each(Object.keys(SITUATIONS))("axe finds nothing serious in %s", async (name) => {
  await hold(SCREENS[1]);
  phone = SITUATIONS[name]();
  await deliver();
  expect(await seriousFaults(page)).toEqual([]);
});

test("a double press on any button of any menu counts once, except on those that repeat", async () => {
  await hold(SCREENS[3]);
  const mouse = await mouseOf(page);
  const pressed = new Set();
  const countedTwice = new Set();

  for (const reach of Object.values(SITUATIONS)) {
    const { scene } = reach();
    const buttons = itemsOf(scene).filter(({ item }) => /button|toggle/.test(item.kind));
    for (const [index, { item }] of buttons.entries()) {
      const name = `${scene.name}: ${item.label}`;
      if (!item.enabled || pressed.has(name)) continue;
      pressed.add(name);

      phone = reach();
      const send = vi.spyOn(phone, "send");
      await deliver();
      const point = await page.evaluate((index) => {
        const box = document.querySelectorAll("button")[index].getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }, index);
      await mouse.doubleClick(point, deliver);
      await deliver();
      expect.soft(send, name).toHaveBeenCalledTimes(item.repeats ? 2 : 1);
      if (item.repeats) countedTwice.add(scene.name);
    }
  }
  expect(pressed.size).toBeGreaterThan(200);
  expect([...countedTwice].sort()).toEqual(["Bots", "Cheer", "Cup: podium", "Name and look"]);
});

test("the check finds overlaps, clipped words and whatever is off the screen", async () => {
  await enter({
    one: button({ at: [0, 0, 400, 200], label: "One" }),
    two: button({ at: [300, 100, 400, 200], label: "Two" }),
    long: text({ at: [0, 500, 200, 50], text: "Far more words than there is room for" }),
    out: button({ at: [1800, 800, 400, 200], label: "Out" }),
  });
  expect(await page.evaluate(findFaults)).toEqual(expect.arrayContaining([
    '"One" overlaps "Two"',
    expect.stringMatching(/"Far more.*clipped/),
    '"Out" leaves the safe area',
  ]));
});

describe("layout", () => {
  // The design fits this screen at half size, with 240 px to spare across.
  const WIDE = { width: 1200, height: 540 };

  test.each([
    [{ scale: "stretch" }, [125, 50, 250, 100]],
    [{ scale: "fit" }, [150, 50, 200, 100]],
    [{ scale: "cover" }, [125, 37.5, 250, 125]],
    [{ scale: "fit", anchors: ["left", "top"] }, [100, 50, 200, 100]],
    [{ scale: "fit", anchors: ["right", "bottom"] }, [340, 50, 200, 100]],
    [{ scale: "fit", anchors: ["left", "right"] }, [100, 50, 440, 100]],
  ])("%j puts a box at %j", async (placement, expected) => {
    await enter({ it: button({ at: [200, 100, 400, 200], label: "It", ...placement }) }, WIDE);
    const { x, y, width, height } = await page.getByRole("button").boundingBox();
    expect([x, y, width, height]).toEqual(expected.map((px) => expect.closeTo(px, 1)));
  });

  test("a button that is declared tiny is still 44 px each way", async () => {
    await enter({ dot: button({ at: [900, 500, 10, 10], label: "." }) }, WIDE);
    expect(await page.getByRole("button").boundingBox()).toMatchObject({ width: 44, height: 44 });
  });
});

describe("controls", () => {
  test("each is found by its role and label, and reaches its handler", async () => {
    const handler = vi.fn();
    await enter({
      all: list({
        label: "All",
        onPress: handler,
        items: [
          toggle({ label: "Sound", onChange: handler }),
          slider({ label: "Speed", min: 0, max: 10, onChange: handler }),
          field({ label: "Name", onChange: handler }),
          button({ label: "Go" }),
        ],
      }),
    });
    await page.getByRole("switch", { name: "Sound" }).tap();
    await page.getByRole("switch", { checked: true }).waitFor();
    await page.getByRole("slider", { name: "Speed" }).tap();
    await page.getByRole("textbox", { name: "Name" }).fill("Ann");
    await page.getByRole("button", { name: "Go" }).press("Enter");
    await expect.poll(() => handler.mock.calls).toEqual([[true], [5], ["Ann"], [3]]);
  });

  test("typing survives a change from the server, and a turn of the phone", async () => {
    const name = field({ label: "Name", onChange: (typed) => name.value = typed.toUpperCase() });
    await enter({ name });
    const input = page.getByRole("textbox");
    await input.pressSequentially("an");
    await hold(SCREENS[0]);
    await page.keyboard.type("n");
    expect(await input.inputValue()).toBe("ann");
    await page.keyboard.press("Enter");
    await expect.poll(() => input.inputValue()).toBe("ANN");
  });

  test("markup in a label stays text, and a picture runs no script", async () => {
    const markup = '<svg xmlns="http://www.w3.org/2000/svg" onload="window.ran = true"/>';
    await enter({ it: image({ label: markup, hideLabel: false, picture: markup }) });
    expect(await page.locator("bdi").textContent()).toBe(markup);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  });
});
