import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  phase,
  PHONE,
  playBegins,
  press,
  roomCode,
  tuned,
  useArcade,
} from "../../../../tests/browser/harness.ts";

const arcade = useArcade();
const SHORT = { goalsToWin: 2, goalWidth: 0.7 };

const finalScore = async (page) =>
  (await page.locator(".standings li").allInnerTexts()).map((row) => row.replace(/\s+/g, " "));

/** Everyone shoots, at different paces, until the result shows. */
async function playOut(pages) {
  await Promise.all(pages.map(async (page, index) => {
    while (await page.locator(".room[data-phase=result]").count() === 0) {
      await page.keyboard.press("Space", { delay: 400 });
      await sleep(300 + 450 * index);
    }
  }));
}

test("two browsers play a match to its end and agree on the score, though one reloads", async () => {
  const ada = await arcade.open(tuned("/host/air-hockey", SHORT));
  const code = await roomCode(ada);
  const bo = await arcade.open("/");
  await bo.getByLabel("Room code").fill(` ${code.toLowerCase().split("").join(" ")} `);
  await press(bo, "Join");
  for (const page of [bo, ada]) await press(page, "Ready");
  await playBegins(bo);
  const names = await bo.locator(".scoreboard .who").allInnerTexts();

  await bo.reload();
  await playBegins(bo);
  expect(await bo.locator(".scoreboard .who").allInnerTexts()).toEqual(names);

  await playOut([ada, bo]);
  const score = await finalScore(ada);
  expect(score[0]).toMatch(/ 2$/);
  expect(await finalScore(bo)).toEqual(score);
});

test("the one button gets from the home page into a match, and from a result to a rematch", async () => {
  const page = await arcade.open("/");
  await page.waitForSelector(".game");
  await page.keyboard.press("Space");
  await playBegins(page);
  expect(await page.locator(".scoreboard").innerText()).toContain("Bot ");

  await page.goto(tuned("/play/air-hockey?bots=hard", { ...SHORT, goalsToWin: 1 }));
  await phase(page, "result", 180_000);
  await sleep(1500);
  await page.keyboard.press("Enter");
  await phase(page, "playing");
});

test("losing focus releases a held button", async () => {
  const sent = [];
  const page = await arcade.open("/play/air-hockey", PHONE, (page) => {
    // An input message is Colyseus's code for data, type 0, and last of all the sample.
    page.on(
      "websocket",
      (socket) =>
        socket.on(
          "framesent",
          ({ payload }) => payload[0] === 13 && payload[1] === 0 && sent.push(payload.at(-1)),
        ),
    );
  });
  await playBegins(page);
  await page.keyboard.down("Space");
  await expect.poll(() => sent, { timeout: 20_000 }).toEqual([1]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect.poll(() => sent, { timeout: 20_000 }).toEqual([1, 0]);
});

test("a device without WebGL is told so, and an unknown room says that it is", async () => {
  const page = await arcade.open("/play/air-hockey", PHONE, (page) =>
    page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
      };
    }));
  expect(await page.getByRole("alert").innerText()).toContain("needs WebGL");
  await page.goto("/abcd");
  expect(await page.getByRole("alert").innerText()).toContain("There is no room ABCD");
});
