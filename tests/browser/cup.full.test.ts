import { expect, test } from "vitest";
import { seriousFaults } from "./axe.ts";
import { leaveRoom, phase, PHONE, PLAIN_HOST, press, useArcade } from "./harness.ts";
import { withoutNewerCalls } from "./newer-calls.ts";

const arcade = useArcade();
const TV = { viewport: { width: 800, height: 450 } };
const soon = (read) => expect.poll(read, { timeout: 30_000 });

function countSounds(page) {
  return page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    globalThis.sounds = [];
    AudioBufferSourceNode.prototype.start = function (...when) {
      sounds.push(this.buffer.duration);
      start.apply(this, when);
    };
  });
}

async function joinPhone(address, name) {
  const page = await arcade.open(address, PHONE, withoutNewerCalls);
  await press(page, "Name and look");
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await press(page, "Done");
  return page;
}

async function leave(page) {
  await leaveRoom(page);
  await page.waitForURL((url) => url.pathname === "/");
}

test("an older TV and phones play a cup, from the lobby to the podium", async () => {
  const origin = `http://${PLAIN_HOST}:${arcade.server.port}`;
  const tv = await arcade.open(`${origin}/party/air-hockey`, TV, async (page) => {
    await withoutNewerCalls(page);
    await countSounds(page);
  });
  const address = (await tv.locator(".qr-code").getAttribute("alt")).replace("QR code for ", "");
  const [ada, bo] = [await joinPhone(address, "Ada"), await joinPhone(address, "<b>Bo</b>")];
  await tv.locator(".code").click();
  await press(ada, "Fieldhouse Cup");
  await press(ada, "Sprint");

  for (const [event, game] of ["Air Hockey", "Trampoline", "Baseball"].entries()) {
    await tv.locator(".cup-ballot li", { hasText: game }).waitFor();
    if (event === 0) expect.soft(await seriousFaults(tv)).toEqual([]);
    await press(ada, game);
    await press(bo, "Don't mind");
    await tv.getByRole("heading", { name: game }).waitFor();
    for (const page of [ada, bo]) await press(page, "Ready");
    await phase(bo, "playing");

    if (event === 0) {
      const fan = await arcade.open(address, PHONE);
      const horn = () => tv.evaluate("sounds.some((seconds) => Math.abs(seconds - 0.4) < 0.002)");
      await soon(async () => {
        await press(fan, "Horn");
        return await tv.locator(".fan").count() === 1 && horn();
      }).toBe(true);
      await leave(fan);
    }

    // Walking out is the quickest way to lose.
    await press(bo, "Pause");
    await leave(bo);
    await press(ada, "Take the win");
    await bo.goto(address);
    await bo.getByText("You are 2nd").waitFor();
    if (event > 0) continue;

    await tv.reload();
    await soon(() => tv.locator(".cup-table li").allInnerTexts()).toEqual([
      expect.stringMatching(/^1\s+Ada\s+\+12\s+12 pts$/),
      expect.stringMatching(/^2\s+<b>Bo<\/b>\s+0 pts$/),
    ]);
    expect.soft(await seriousFaults(tv)).toEqual([]);
  }

  await tv.getByRole("heading", { name: "Ada wins the cup!" }).waitFor();
  await ada.getByText("You win the cup!").waitFor();
  expect.soft(await seriousFaults(tv)).toEqual([]);
  for (const page of [ada, bo]) await press(page, "Back to the lobby");
  await tv.locator(".lobby").waitFor();
});
