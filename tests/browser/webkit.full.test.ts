import { afterAll, beforeAll, expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { startServerProcess } from "../support/server-process.ts";
import { tuned } from "./harness.ts";
import { openWebKit } from "./webkit.ts";

const TV = { width: 800, height: 450 };
const PHONE = { width: 390, height: 760 };

let server;
beforeAll(async () => void (server = await startServerProcess()));
afterAll(() => server?.stop());

const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 250 });
const phase = (page, name) => page.shows(`.room[data-phase=${name}]`);

/** Runs in a page. How many colours the playfield has, read in the frame that drew it. */
async function coloursDrawn() {
  await new Promise(requestAnimationFrame);
  const canvas = document.querySelector(".playfield canvas");
  if (!canvas) return 0;
  const pen = new OffscreenCanvas(64, 36).getContext("2d");
  pen.drawImage(canvas, 0, 0, 64, 36);
  return new Set(new Uint32Array(pen.getImageData(0, 0, 64, 36).data.buffer)).size;
}

/** Runs in a page. Keeps each different input sample that it sends. */
function keepSamples() {
  const { send } = WebSocket.prototype;
  globalThis.samples = new Set();
  WebSocket.prototype.send = function (data) {
    // An input message is Colyseus's code for data, type 0, and last of all the sample.
    const bytes = new Uint8Array(data);
    if (bytes[0] === 13 && bytes[1] === 0) samples.add(bytes.at(-1));
    send.call(this, data);
  };
}

async function phoneLinkOf(tv) {
  await phase(tv, "lobby");
  return `${await tv.evaluate(() => location.href)}?as=phone`;
}

test("an uncaught error is seen by these tests", async () => {
  const page = await openWebKit(server.url, PHONE);
  await page.evaluate(() => void setTimeout(() => reportError(new Error("On purpose"))));
  await soon(page.takeErrors).not.toBe("");
});

test("the home page lists each game, and each is drawn and runs", async () => {
  const page = await openWebKit(server.url, TV);
  for (const { card } of GAMES) await page.shows("#app", card.title);
  for (const { card } of GAMES) {
    await page.goto(`${server.url}/play/${card.id}`);
    await page.shows(".hud > *, .no-webgl");
    expect(await page.textOf(".no-webgl")).toBe("");
    await soon(() => page.evaluate(coloursDrawn)).toBeGreaterThan(50);
    await page.shows(".announcer", "Score:");
  }
});

test("a phone plays a match on a TV, and its replay ends on the same score", async () => {
  const quick = { goalsToWin: 1, goalWidth: 0.7 };
  const tv = await openWebKit(server.url + tuned("/party/air-hockey?bots=hard", quick), TV);
  const phone = await openWebKit(await phoneLinkOf(tv), PHONE);
  await phone.evaluate(keepSamples);
  await phone.press("Start now");
  await phone.shows(".controller");
  await soon(async () => {
    await phone.act("pointer", [
      { type: "pointerMove", x: 200, y: 400 },
      { type: "pointerDown", button: 0 },
      { type: "pause", duration: 200 },
      { type: "pointerUp", button: 0 },
    ]);
    return phone.evaluate(() => [...samples].sort());
  }).toEqual([0, 1]);

  await tv.shows(".room[data-phase=result]", "", 200_000);
  await tv.shows(".scoreboard .score", "1");
  const score = await tv.textOf(".scoreboard .score");
  await tv.shows("a[href*='/replay/']");
  await tv.goto(await tv.evaluate(() => document.querySelector("a[href*='/replay/']").href));
  await soon(() => tv.evaluate(coloursDrawn)).toBeGreaterThan(50);
  await tv.evaluate(() => document.querySelector(".replay-mark").click());
  await tv.shows(".replay-ending h2", score.replace(" ", "–"));
});

test("a TV and two phones play a cup to its podium", async () => {
  const tv = await openWebKit(`${server.url}/party/air-hockey`, TV);
  const link = await phoneLinkOf(tv);
  const winner = await openWebKit(link, PHONE);
  await winner.shows(".scene");
  const loser = await openWebKit(link, PHONE);
  await loser.shows(".scene");
  await winner.press("Fieldhouse Cup");
  await winner.press("Sprint");

  for (const game of ["Air Hockey", "Trampoline", "Baseball"]) {
    await tv.shows(".cup-ballot", game);
    await winner.press(game);
    await loser.press("Don't mind");
    for (const phone of [winner, loser]) await phone.press("Ready");
    await phase(loser, "playing");

    // Walking out is the quickest way to lose.
    for (const button of ["Pause", "Leave the room"]) await loser.press(button);
    await loser.shows("dialog[open]");
    await loser.press("Leave");
    await soon(() => loser.evaluate(() => location.pathname)).toBe("/");
    await winner.press("Take the win");
    // Coming back before the match is over would take the seat again.
    await winner.shows(".scene", /You are 1st|You win the cup!/);
    await loser.goto(link);
    await loser.shows(".scene", "You are 2nd");
  }

  await winner.shows(".scene", "You win the cup!");
  await tv.shows(".room", "wins the cup!");
});
