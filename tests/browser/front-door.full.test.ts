/** A newcomer's way in: the home page, and each thing that can go wrong before a match. */

import { expect, test } from "vitest";
import { createRoom } from "../../client/net/new-room.ts";
import { GAMES } from "../../games/rules.ts";
import { visitHome } from "../../loadtest/bench/pages.ts";
import { enter, stranger } from "../support/visitors.ts";
import { LAPTOP, phase, PHONE, press, roomCode, useArcade } from "./harness.ts";

const arcade = useArcade();

const heading = (page, name) => page.getByRole("heading", { name }).waitFor();
const follow = (page, name) => page.getByRole("link", { name }).first().click();

/** How many frames each game's picture has, once it is on show. */
async function framesOfPictures(page) {
  await page.waitForSelector(".game img");
  return page.locator(".game img").evaluateAll((pictures) =>
    Promise.all(pictures.map(async (picture) => {
      await picture.decode();
      const data = await (await fetch(picture.src)).arrayBuffer();
      const decoder = new ImageDecoder({ data, type: "image/avif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    }))
  );
}

test("every game has a moving picture, or a still one under reduced motion", async () => {
  const moving = await framesOfPictures(await arcade.open("/"));
  expect(moving.map((frames) => frames > 20)).toEqual(GAMES.map(() => true));
  const calm = await arcade.open("/", { ...LAPTOP, reducedMotion: "reduce" });
  expect(await framesOfPictures(calm)).toEqual(GAMES.map(() => 1));
});

test("all that the home page loads, its clips included, is under 100 KB", async () => {
  const weight = await visitHome(arcade.browser, arcade.server.url);
  expect(weight["of which pictures KB"]).toBeGreaterThan(20);
  expect(weight.KB).toBeLessThan(100);
});

test("on the narrowest phone, nothing spills, and a game with no clip shows its card's art", async () => {
  const narrow = { ...PHONE, viewport: { width: 320, height: 568 } };
  const page = await arcade.open("/", narrow, (page) => page.route("**/*.avif", (r) => r.abort()));
  await page.waitForFunction(
    (count) =>
      [...document.querySelectorAll(".game img[src^='data:']")]
        .filter((picture) => picture.naturalWidth > 0).length === count,
    GAMES.length,
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const boxes = await Promise.all(
    (await page.locator(".join > *").all()).map((part) => part.boundingBox()),
  );
  expect(boxes.map(({ y }) => y)).toEqual(Array(3).fill(boxes[0].y));
  expect(boxes[0].width).toBeGreaterThan(110);
});

test("a wrong code can be put right on the spot, in lower case, and Back leaves the room", async () => {
  const host = stranger(arcade.server.url);
  const code = await createRoom(host, { game: "rowing" });
  const socket = await enter(host, code);
  const page = await arcade.open("/oops");
  await heading(page, "No such room");
  await page.getByLabel("Room code").fill("no");
  await press(page, "Join");
  await page.getByText("A room code is four to six letters").waitFor();
  await page.getByLabel("Room code").fill(code.toLowerCase());
  await press(page, "Join");
  await phase(page, "lobby");
  expect([await roomCode(page), await page.title()]).toEqual([code, "Rowing · Fieldhouse"]);
  await page.goBack();
  await heading(page, "No such room");
  socket.leave();
});

test("a link with a damaged tuning or an unknown option offers the standard game", async () => {
  const page = await arcade.open("/host/air-hockey?tuning=%7B%22goals");
  await heading(page, "This link does not work");
  await page.goto("/host/volleyball?stage=mars");
  await page.getByText(/must be one of/).waitFor();
  await follow(page, "Play the standard game");
  await phase(page, "lobby");
});

test("a server that does not answer is said not to, and the page carries on once it does", async () => {
  const page = await arcade.open(
    "/host/rowing",
    LAPTOP,
    (page) => page.route("**/api/**", (r) => r.abort()),
  );
  await heading(page, "The room could not be made");
  await page.unrouteAll();
  await page.route("**/seats", (route) => route.abort());
  await press(page, "Try again");
  await page.getByText("The server is not answering").waitFor();
  await page.unrouteAll();
  await phase(page, "lobby");
});

test.each(["index", "open", "screen", "client"])(
  "if the %s file does not arrive, the page says so, and trying again mends it",
  async (name) => {
    // Not the arcade's own page, on which the failed import would fail the test.
    const page = await arcade.browser.newPage(LAPTOP);
    await page.route(`**/assets/${name}-*.js`, (route) => route.abort());
    await page.goto(`${arcade.server.url}/host/air-hockey`);
    await heading(page, name === "index" ? "Opening the doors" : "did not arrive");
    await page.unrouteAll();
    await page.getByText("Try again").click();
    await phase(page, "lobby");
    expect(await page.locator(".notice").count()).toBe(0);
  },
);
