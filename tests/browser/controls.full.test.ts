import { expect, test } from "vitest";
import { choose, hold, steerTo, tap, withGamepads } from "./gamepads.ts";
import { LAPTOP, phase, playBegins, press, roomCode, tuned, useArcade } from "./harness.ts";

const arcade = useArcade();
const SMALL = { viewport: { width: 640, height: 360 } };
const OPTIONS = "Controls and sound";
const LONG_MATCH = { goalsToWin: 15 };
const soon = (read) => expect.poll(read, { timeout: 30_000 });
const focused = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
const news = (page) => page.getByRole("dialog").getByRole("status").innerText();

/** Collects the samples that a page sends. They come last in Colyseus's data messages of type 0. */
function spyOnSamples(page, sent) {
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      if (payload[0] === 13 && payload[1] === 0) sent.push(payload.at(-1));
    }));
}

test("a key is remapped by keyboard alone, and the game and its lesson follow on any layout", async () => {
  const sent = [];
  const page = await arcade.open("/", SMALL, (page) => {
    spyOnSamples(page, sent);
    // As on a page of plain HTTP, or in Firefox.
    return page.addInitScript(() => delete Navigator.prototype.keyboard);
  });
  await page.getByRole("button", { name: OPTIONS }).press("Enter");
  await page.getByRole("button", { name: "Main action: Space" }).press("Space");
  await soon(() => news(page)).toContain("Press a key");
  await page.keyboard.press("Escape");
  await soon(() => news(page)).toBe("Nothing changed.");
  await page.keyboard.press("Enter");
  await soon(() => news(page)).toContain("Press a key");
  await page.keyboard.press("F7");
  await soon(() => news(page)).toContain("belongs to the browser");

  // A French keyboard has Z where others have W.
  const devtools = await page.context().newCDPSession(page);
  const frenchZ = (type) =>
    devtools.send("Input.dispatchKeyEvent", { type, code: "KeyW", key: "z" });
  await frenchZ("keyDown");
  await frenchZ("keyUp");
  await soon(() => news(page)).toBe("“Main action” is now Z. “Up” had it, and is now Space.");
  await page.keyboard.press("Escape");
  await soon(() => focused(page)).toBe(OPTIONS);

  await page.goto(tuned("/play/air-hockey", LONG_MATCH));
  await page.locator(".hint", { hasText: "Hold Z " }).waitFor();
  await page.locator(".lesson", { hasText: "Hold Z " }).waitFor();
  await playBegins(page);
  await page.keyboard.press("Space", { delay: 100 });
  await frenchZ("keyDown");
  await soon(() => sent).toEqual([1]);
  // A Mac does not report a key that comes up under Command.
  await page.keyboard.press("Meta");
  await soon(() => sent).toEqual([1, 0]);
  await frenchZ("keyUp");
  await soon(() => page.locator(".announcer").textContent()).toMatch(/is on\.Score: \d/);

  await page.keyboard.press("Escape");
  await phase(page, "paused");
  await press(page, OPTIONS);
  await press(page, "Reset");
  await page.getByRole("button", { name: "Main action: Space" }).waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.locator(".announcer").textContent()).toContain("Play has stopped.");
  await page.keyboard.press("Escape");
  await phase(page, "playing");
});

test("Escape pauses a match whose picture is still downloading", async () => {
  const slow = Promise.withResolvers();
  const page = await arcade.open(
    "/",
    SMALL,
    (page) =>
      page.route("**/assets/screen-*.js", (call) => slow.promise.then(() => call.continue())),
  );
  await page.getByRole("link", { name: "Play Air Hockey" }).first().click();
  await page.getByText("the game is still downloading").waitFor();
  await page.keyboard.press("Escape");
  slow.resolve();
  await phase(page, "paused");
});

test("damaged settings give way to the defaults, and motion follows the system until it is set", async () => {
  const page = await arcade.open("/", { ...LAPTOP, reducedMotion: "reduce" });
  await page.evaluate(() => {
    const damaged = {
      bindings: '{"whole":{"pri',
      volume: "1e9",
      motion: "[]",
      legends: '{"KeyW":7}',
    };
    for (const name in damaged) localStorage.setItem(`fieldhouse.${name}`, damaged[name]);
  });
  await page.reload();
  await press(page, OPTIONS);
  await page.getByRole("button", { name: "Up: W" }).waitFor();
  expect(await page.getByLabel("Volume").inputValue()).toBe("100");

  const animation = () =>
    page.getByRole("dialog").evaluate((dialog) => getComputedStyle(dialog).animationName);
  expect(await animation()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await soon(animation).toBe("dialog-enter");
  await press(page, "Reduced");
  await page.reload();
  await press(page, OPTIONS);
  expect(await animation()).toBe("none");
});

test("the volume slider sets how loud sounds are", async () => {
  const page = await arcade.open("/", LAPTOP, (page) =>
    page.addInitScript(() => {
      globalThis.gains = [];
      globalThis.GainNode = class extends GainNode {
        constructor(...settings) {
          super(...settings);
          gains.push(this);
        }
      };
    }));
  await press(page, OPTIONS);
  async function loudnessAt(volume) {
    await page.evaluate("gains.length = 0");
    // The page is silent until its audio has started.
    await soon(async () => {
      await page.getByLabel("Volume").fill(volume);
      return page.evaluate("gains.length");
    }).toBeGreaterThan(0);
    return page.evaluate("gains.at(-1).gain.value");
  }
  expect(await loudnessAt("50") / await loudnessAt("100")).toBeCloseTo(0.25);
});

test("a gamepad alone remaps itself, types a room's code, works its menus, plays and pauses", async () => {
  const host = await arcade.open(tuned("/host/air-hockey", LONG_MATCH), {
    viewport: { width: 320, height: 240 },
  });
  const code = await roomCode(host);
  const sent = [];
  const page = await arcade.open("/", SMALL, (page) => {
    spyOnSamples(page, sent);
    return withGamepads(1)(page);
  });
  await choose(page, OPTIONS);
  await steerTo(page, page.getByLabel("Volume"));
  await tap(page, "left left");
  expect(await page.getByLabel("Volume").inputValue()).toBe("90");
  await choose(page, "Pause: Start");
  await soon(() => news(page)).toContain("Press a button");
  await tap(page, "x");
  await soon(() => news(page)).toBe("“Pause” is now X. “Second action” keeps B, LB, LT.");
  await tap(page, "b");
  await soon(() => focused(page)).toBe(OPTIONS);

  await steerTo(page, page.getByLabel("Room code"));
  await tap(page, "a");
  for (const letter of code) await choose(page, new RegExp(`^${letter}$`));
  await choose(page, "Done");
  await choose(page, /^Join$/);
  await phase(page, "lobby");

  await choose(page, "Settings");
  await steerTo(page, page.getByRole("switch", { name: "Left-handed" }));
  await tap(page, "a");
  await page.getByRole("switch", { name: "Left-handed", checked: true }).waitFor();
  await tap(page, "b");
  await page.getByRole("button", { name: "Ready" }).waitFor();
  await tap(page, "a");
  await press(host, "Ready");
  await playBegins(page);
  await hold(page, "a", true);
  await soon(() => sent).toEqual([1]);
  await hold(page, "a", false);
  await tap(page, "x");
  await phase(page, "paused");
});

test("a spare gamepad brings in a player, and the match waits when one is pulled out", async () => {
  const page = await arcade.open(tuned("/host/air-hockey", LONG_MATCH), SMALL, withGamepads(1));
  await phase(page, "lobby");
  await page.evaluate("plugIn(1)");
  await tap(page, "a", 1);
  await page.locator(".tabs button").nth(1).waitFor();
  for (const pad of [0, 1]) await tap(page, "a", pad);
  await playBegins(page);

  await page.evaluate("pullOut(1)");
  await phase(page, "paused");
  await page.getByRole("log").getByText("A gamepad has disconnected").waitFor();
  await page.evaluate("plugIn(2)");
  await soon(async () => {
    await tap(page, "start", 2);
    return page.locator(".room").getAttribute("data-phase");
  }).toBe("playing");
});

test("when a guest leaves, the others keep their gamepads and menus", async () => {
  const page = await arcade.open("/party/air-hockey", SMALL, withGamepads(3));
  const tabs = page.locator(".tabs button");
  await phase(page, "lobby");
  for (const pad of [0, 1, 2]) {
    await tap(page, "a", pad);
    await soon(() => page.locator(".sitter", { hasText: "Guest" }).count()).toBe(pad + 1);
  }
  await press(page, "Settings");
  await tabs.nth(1).click();
  await page.getByRole("button", { name: "Leave", exact: true }).click();
  await soon(() => tabs.allTextContents()).toEqual(["Guest", "Guest 3"]);
  await page.getByRole("heading", { name: "Settings" }).waitFor();
  await tap(page, "b", 0);
  await page.getByRole("button", { name: "Ready" }).waitFor();
  await tap(page, "a", 2);
  await page.locator(".sitter[data-state=ready]", { hasText: "Guest 3" }).waitFor();
});

test("a keyboard takes two players, and one more for each gamepad", async () => {
  const page = await arcade.open("/host/air-hockey", SMALL, withGamepads(0));
  const add = page.getByRole("button", { name: "Add a player on this keyboard" });
  await add.click();
  await add.waitFor({ state: "detached" });
  await page.evaluate("plugIn(0)");
  await add.waitFor();
});

test("a tap that was meant for the match presses nothing in the menu that follows it", async () => {
  const page = await arcade.open(tuned("/play/air-hockey", LONG_MATCH), SMALL);
  await playBegins(page);
  const pressable = await page.getByRole("button", { name: "Pause" }).evaluate((pause) =>
    new Promise((resolve) => {
      const isOnTop = (button) => {
        const { x, y, width, height } = button.getBoundingClientRect();
        return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      const look = () =>
        resolve([...document.querySelectorAll(".room button")].filter(isOnTop).length);
      const room = document.querySelector(".room");
      new MutationObserver(look).observe(room, { attributeFilter: ["data-phase"] });
      pause.click();
    })
  );
  expect(pressable).toBe(0);
  await press(page, "Resume");
  await phase(page, "playing");
});

test("a gamepad picks a game, is taught its buttons, and works the game's own menu in play", async () => {
  const page = await arcade.open("/", SMALL, withGamepads(1));
  await steerTo(page, page.locator("a[href='/play/baseball']"));
  await tap(page, "a");
  await page.locator(".hint", { hasText: /A swings|hold A/ }).waitFor();
  await playBegins(page);
  await tap(page, "select");
  await choose(page, /^Lineup/);
  await page.getByRole("heading", { name: "Lineup" }).waitFor();
  await tap(page, "b");
  await page.getByRole("heading", { name: "Dugout" }).waitFor();
  await tap(page, "b");
  await page.locator(".panel").waitFor({ state: "detached" });
});
