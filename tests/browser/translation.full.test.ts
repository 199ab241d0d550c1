import { expect, test } from "vitest";
import { LAPTOP, PHONE, playBegins, press, roomCode, useArcade } from "./harness.ts";
import { drawSlowly } from "./slow-drawing.ts";

const arcade = useArcade();
const soon = (read) => expect.poll(read, { timeout: 30_000 });

/**
 * Runs in a page, and translates it into capitals over and over. Translators join neighbouring
 * text, and then either swap it for an element of theirs, wrap it in one, or write over it.
 */
function translate(way) {
  setInterval(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const parent = node.parentElement;
      if (!parent?.translate || parent.closest("font, script, noscript")) continue;
      parent.normalize();
      if (!node.isConnected) continue;
      node.nodeValue = node.nodeValue.toUpperCase();
      if (way === "writes over") continue;
      const font = document.createElement("font");
      node.replaceWith(font);
      font.append(way === "wraps" ? node : node.nodeValue);
    }
  }, 50);
}

test.each(["swaps", "wraps", "writes over"])(
  "a lobby keeps up under a translator that %s text, and its names and code are left alone",
  async (way) => {
    const tv = await arcade.open("/party/volleyball");
    const code = await roomCode(tv);
    const phone = await arcade.open(`/${code}?as=phone`, PHONE);
    const name = await tv.locator(".teams bdi", { hasNotText: /bot/i }).first().textContent();
    await tv.evaluate(translate, way);
    await soon(() => tv.locator(".lobby h1").textContent()).toMatch(/^[^a-z]+$/);

    for (const count of [1, 2]) {
      await arcade.open(`/${code}?as=spectator`);
      await soon(() => tv.locator(".audience").allTextContents()).toEqual([`${count} WATCHING`]);
    }
    // A TV that was never translated shows what the lobby should say.
    const lobbyOf = async (page) => (await page.locator(".teams").textContent()).toUpperCase();
    const plain = await arcade.open(`/${code}?as=spectator`);
    const before = await lobbyOf(plain);
    await arcade.open(`/${code}?as=phone`, PHONE);
    await soon(() => lobbyOf(plain)).not.toBe(before);
    await press(phone, "Ready");
    await soon(async () => await lobbyOf(tv) === await lobbyOf(plain)).toBe(true);

    expect(await tv.locator(".teams bdi").allTextContents()).toContain(name);
    expect(await tv.getByLabel("Room code").evaluate((code) => code.translate)).toBe(false);
  },
);

test("a pause's clock runs on in a translated page, and a sentence keeps its name", async () => {
  const page = await arcade.open("/host/air-hockey", LAPTOP, drawSlowly);
  const rival = await arcade.open(`/${await roomCode(page)}?as=player`, LAPTOP, drawSlowly);
  await page.evaluate(translate, "swaps");
  for (const player of [rival, page]) await press(player, /^Ready/i);
  await playBegins(page);
  await rival.keyboard.press("Escape");
  const name = await page.locator(".summary bdi").textContent();
  expect(name).toMatch(/[a-z]/);
  await soon(() => page.locator(".scene").textContent()).toContain(
    `${name}\u2069 PAUSED THE MATCH.`,
  );
  const times = new Set();
  await soon(async () => times.add(await page.locator(".summary .seconds font").textContent()).size)
    .toBeGreaterThan(2);
});
