/** What a hasty hand must not be able to do. */

import { expect, test } from "vitest";
import { centreOf, mouseOf } from "./double-press.ts";
import { hold, withGamepads } from "./gamepads.ts";
import { fingersOf, leaveRoom, phase, PHONE, press, roomCode, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();
const HASTY = { viewport: { width: 1280, height: 900 }, hasty: true };
const TV = { viewport: { width: 480, height: 320 } };

const buttonOf = (page, name) => page.getByRole("button", { name }).first();
const menuOf = (page, name) => page.getByRole("region", { name, exact: true });
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/** The changes that a page has asked of the server, such as "POST seasons". */
function changesAskedBy(page) {
  const asked = [];
  page.on("request", (request) => {
    if (request.method() !== "GET") {
      asked.push(`${request.method()} ${request.url().split("/").at(-1)}`);
    }
  });
  return asked;
}

async function openParty(game, phones, device = PHONE) {
  const tv = await arcade.open(`/party/${game}`, TV, drawSlowly);
  const address = `/${await roomCode(tv)}?as=phone`;
  const pages = [];
  while (pages.length < phones) {
    pages.push(await arcade.open(address, device));
    await menuOf(pages.at(-1), "Lobby").waitFor();
  }
  return [tv, ...pages];
}

test("double clicks start one season and skip one game, and skipping many asks first", async () => {
  const page = await arcade.open("/games/baseball/new?mode=season", HASTY);
  const mouse = await mouseOf(page);
  const start = await centreOf(buttonOf(page, "Start the season"));
  const asked = changesAskedBy(page);
  await mouse.doubleClick(start, () => {});
  const skip = buttonOf(page, "Skip this game");
  async function reach(game) {
    await page.getByText(`Game ${game} of 15`).waitFor();
    await skip.waitFor();
  }
  // The first result brings a card that moves the button. After that it stays where it is.
  await mouse.click(await centreOf(skip));
  await reach(2);
  await mouse.doubleClick(await centreOf(skip), () => reach(3));

  for (const answer of ["Cancel", "Skip them"]) {
    await mouse.click(await centreOf(buttonOf(page, "Skip games")));
    const question = page.getByRole("dialog", { name: "Skip 10 games?" });
    await question.waitFor();
    expect(asked).toEqual(["POST seasons", "POST skips", "POST skips"]);
    await mouse.click(await centreOf(buttonOf(question, answer)));
  }
  await page.getByText("Game 13 of 15").waitFor();
});

test("a double click on Delete… erases nobody", async () => {
  const page = await arcade.open("/me", HASTY);
  const mouse = await mouseOf(page);
  const point = await centreOf(buttonOf(page, "Delete…"));
  const asked = changesAskedBy(page);
  await mouse.doubleClick(point, async () => {
    // Wherever the page puts it, it comes up under the pointer.
    await buttonOf(page, "Delete for good").evaluate((danger, { x, y }) => {
      danger.style = `position: fixed; left: ${x}px; top: ${y}px; translate: -50% -50%`;
    }, point);
  });
  await buttonOf(page, "Keep it").press("Enter");
  await buttonOf(page, "Delete…").waitFor();
  expect(asked).toEqual([]);
});

test("the second half of a double click on a link does nothing on the next page", async () => {
  const page = await arcade.open("/leaderboards", HASTY);
  // Each page thinks that it is the same moment, however long it took to come.
  const stopClock = () =>
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => -performance.timeOrigin });
  await page.addInitScript(stopClock);
  await page.reload();
  const { x, y } = await centreOf(page.locator("header a[href='/']").first());
  await page.mouse.click(x, y);
  await page.waitForSelector(".game");
  await page.evaluate(() => document.addEventListener("click", () => document.title = "Pressed"));
  await page.evaluate(() => document.addEventListener("click", (event) => event.preventDefault()));
  await page.mouse.click(x, y);
  expect(await page.title()).not.toBe("Pressed");
});

test("a double tap on Done is not Ready, nor is one on a cup's game a vote for a stage", async () => {
  const [, ada, bo] = await openParty("volleyball", 2, { ...PHONE, hasty: true });
  const mouse = await mouseOf(ada, { touch: true });
  const click = async (name) => mouse.click(await centreOf(buttonOf(ada, name)));

  await click("Settings");
  await mouse.doubleClick(
    await centreOf(buttonOf(ada, "Done")),
    () => menuOf(ada, "Lobby").waitFor(),
  );
  // An answer to a later press shows that the server has heard all before it.
  await click("Game");
  await click("Done");
  expect(await buttonOf(ada, "Ready").getAttribute("aria-pressed")).toBe("false");

  await click("Fieldhouse Cup");
  await click("Sprint");
  await press(bo, "Don't mind");
  const volleyball = await centreOf(buttonOf(ada, "Volleyball"));
  await mouse.doubleClick(volleyball, () => menuOf(ada, "Cup: Stage vote").waitFor());
  await click("More");
  await click("Done");
  await menuOf(ada, "Cup: Stage vote").waitFor();
  expect(await ada.getByRole("button", { pressed: true }).count()).toBe(0);
});

test.each(["keyboard", "gamepad"])("nor is a double press on Done by %s", async (device) => {
  const page = await arcade.open("/host/air-hockey", HASTY, withGamepads(1));
  await press(page, "Settings");
  await menuOf(page, "Settings").waitFor();
  // The second press comes at the same moment as the first, however long the server takes.
  await page.evaluate(() => {
    const now = performance.now();
    performance.now = () => now;
    Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  });
  async function pressMain() {
    if (device === "keyboard") return page.keyboard.press("Space");
    for (const pressed of [true, false]) await hold(page, "a", pressed);
  }
  await pressMain();
  await menuOf(page, "Lobby").waitFor();
  await pressMain();

  await press(page, /^Game/);
  await press(page, "Done");
  expect(await buttonOf(page, "Ready").getAttribute("aria-pressed")).toBe("false");
});

test("on a phone, a tap where Pause was resumes play, and leaving or closing the TV asks first", async () => {
  const [tv, phone] = await openParty("air-hockey", 1);
  await press(phone, "Start now");
  const { x, y } = await centreOf(buttonOf(phone, "Pause"));
  await phone.touchscreen.tap(x, y);
  await phone.waitForSelector("[data-phase=paused][data-guarded=false]");
  await phone.touchscreen.tap(x, y);
  await phase(phone, "playing");

  await press(phone, "Pause");
  for (const [page, name] of [[tv, "Close the room on this TV?"], [phone, "Leave the match?"]]) {
    await press(page, "Leave the room");
    await press(page.getByRole("dialog", { name }), "Stay");
  }
  await press(phone, "Resume");
  await phase(tv, "playing");

  await press(phone, "Pause");
  for (const page of [phone, tv]) {
    await leaveRoom(page);
    await page.waitForURL((url) => url.pathname === "/");
  }
});

test("on a phone, a scroll that starts on a tuning slider only scrolls", async () => {
  const page = await arcade.open("/host/air-hockey", PHONE);
  await press(page, "Tuning");
  const knob = page.locator(".knob").nth(3);
  const valueOf = (role) => knob.getByRole(role).inputValue();
  const before = await valueOf("textbox");
  const fingers = await fingersOf(page);

  /** Lands on the slider's far end, and moves on in steps of `dx` and `dy`. */
  async function swipe(dx, dy, steps) {
    await knob.scrollIntoViewIfNeeded();
    const box = await knob.getByRole("slider").boundingBox();
    const at = (step) => ({
      x: box.x + 0.9 * box.width + step * dx,
      y: box.y + box.height / 2 + step * dy,
    });
    await fingers.down(at(0));
    for (let step = 1; step <= steps; step++) await fingers.move(at(step));
    // A finger that rests before it lifts leaves no fling.
    await page.waitForTimeout(150);
    await fingers.up();
  }

  await swipe(1, -12, 10);
  await soon(() => page.locator(".tuning .scroller").evaluate(({ scrollTop }) => scrollTop))
    .toBeGreaterThan(50);
  expect([await valueOf("textbox"), await valueOf("slider")]).toEqual([before, before]);
  expect(await page.getByText("Tuned", { exact: true }).count()).toBe(0);

  // A tap still sets it, and a slide sideways still moves it.
  await swipe(0, 0, 0);
  await page.getByText("Tuned", { exact: true }).waitFor({ state: "attached" });
  await soon(() => valueOf("textbox")).not.toBe(before);
  const tapped = Number(await valueOf("textbox"));
  await swipe(-15, 1, 10);
  await soon(async () => Number(await valueOf("textbox"))).toBeLessThan(tapped);
});
