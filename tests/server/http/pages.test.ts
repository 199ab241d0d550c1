/** The page that the server sends for each address, as a chat app or a phone's browser reads it. */

import { once } from "node:events";
import { join } from "node:path";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { GAMES } from "../../../games/rules.ts";
import { pageRoutes } from "../../../server/http/pages.ts";
import { newToken } from "../../../server/records/players/secrets.ts";
import { createRecordings } from "../../../server/records/replays/recordings.ts";
import { characterFrom } from "../../../shared/art/character.ts";
import { createBotMatch } from "../../../shared/sim/simulate.ts";
import { CATALOGUE } from "../../support/games.ts";
import { ROOT } from "../../support/server-process.ts";
import { enrolled } from "../records/results/matches.ts";
import { testStore } from "../store/harness.ts";

/** It would end an attribute, open an element, and repeat the match in `String.replace`. */
const NAME = `"'><s>&amp;$&`;

const ENTITIES = { "&quot;": '"', "&#39;": "'", "&lt;": "<", "&gt;": ">", "&amp;": "&" };
const unescaped = (text) => text.replace(/&#?\w+;/g, (entity) => ENTITIES[entity]);

async function serve(publicUrl?) {
  const store = await testStore();
  const server = express().use(pageRoutes(CATALOGUE, join(ROOT, "dist/client"), store, publicUrl))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;

  async function open(path) {
    const response = await fetch(origin + path);
    const html = await response.text();
    const tags = html.matchAll(/<meta (?:name|property)="([^"]+)" content="([^"]*)">/g);
    const meta = Object.fromEntries([...tags].map(([, name, text]) => [name, unescaped(text)]));
    const links = [...html.matchAll(/<link [^>]*href="([^"]+)"/g)].map(([, address]) => address);
    return { status: response.status, html, meta, links };
  }
  return { store, origin, open };
}

async function playerNamed(store, name) {
  const [id] = await enrolled(store, 1);
  await store.write("updatePlayer", { id, changes: { name } });
  return id;
}

test.each([
  ["/", "Pick a sport. Bring your friends.", "/share.jpg"],
  ["/bcdf?pad=1", "You are invited to play", "/share.jpg"],
  ["/play/Rowing?bots=hard", "Play Rowing", "/share/rowing.jpg"],
  ["/leaderboards", "Leaderboards", "/share.jpg"],
  [
    "/leaderboards?game=trampoline&board=solo",
    "Trampoline leaderboard: Solo",
    "/share/trampoline.jpg",
  ],
  ["/replay/gone", "Watch a replay", "/share.jpg"],
  ["/player/gone", "A player's profile", "/share.jpg"],
])(
  "%s has a title, a description and a JPEG at an absolute address",
  async (path, title, picture) => {
    const { origin, open } = await serve();
    const { meta } = await open(path);
    expect(meta).toMatchObject({ "og:title": title, "og:image": origin + picture });
    expect(meta["og:description"]).toMatch(/^[A-Z].{30,200}[.?]$/);
    const image = await fetch(meta["og:image"]);
    expect(image.headers.get("content-type")).toBe("image/jpeg");
    expect(await image.bytes()).toSatisfy((bytes) => bytes[0] === 0xff && bytes[1] === 0xd8);
  },
);

test("the picture is at PUBLIC_URL, where that is set", async () => {
  const { open } = await serve("https://play.example.com");
  expect((await open("/")).meta["og:image"]).toBe("https://play.example.com/share.jpg");
});

test("a player's name is text in their preview, and a store that is away costs only the name", async () => {
  const { store, open } = await serve();
  const path = `/player/${await playerNamed(store, NAME)}`;
  const { meta, html } = await open(path);
  expect(meta["og:title"]).toBe(`${NAME}'s profile`);
  expect(html).not.toContain("<s>");

  await store.close();
  expect(await open(path)).toMatchObject({
    status: 200,
    meta: { "og:title": "A player's profile" },
  });
});

test("a replay's preview has its players and score, but only once the match is over", async () => {
  const { store, origin, open } = await serve();
  const recordings = createRecordings(store, {});
  onTestFinished(() => recordings.close());
  const game = GAMES[0];
  const contest = { bots: ["hard", "idle"], tuning: { goalsToWin: 1 } };
  const match = createBotMatch(game, contest, 1, {
    beforeStep: (...step) => recording.beforeStep(...step),
  });
  const seats = [
    { name: "", character: characterFrom(1), bot: null, playerId: await playerNamed(store, NAME) },
    { name: "Bot (easy)", character: characterFrom(2), bot: "easy", playerId: null },
  ];
  const start = { id: newToken(), game, setup: match.setup, seed: 1, seats, startedAt: Date.now() };
  const recording = recordings.begin({ ...start, kind: "private", listed: false }, match.world);
  await store.flush();
  expect((await open(`/replay/${start.id}`)).meta["og:title"]).toBe("Watch a replay");

  while (!match.outcome()) match.step();
  recording.end(match.world, match.outcome());
  await store.flush();
  const { meta, html } = await open(`/replay/${start.id}?t=3`);
  expect(meta).toMatchObject({
    "og:title": `Air Hockey replay: ${NAME} v Bot (easy)`,
    "og:description": expect.stringMatching(/^1–0\. /),
    "og:image": `${origin}/share/air-hockey.jpg`,
    robots: "noindex",
  });
  expect(html).not.toContain("<s>");
});

test("no secret of an address is repeated in its page, and a room's code is not in its title", async () => {
  const { open } = await serve();
  for (
    const path of ["/move/s3cret", "/play/baseball?fixture=s3cret", "/leaderboards?game=s3cret"]
  ) {
    expect((await open(path)).html).not.toContain("s3cret");
  }
  const { html, meta } = await open("/BCDF");
  expect(html.match(/<title>.*<\/title>/)[0]).not.toContain("BCDF");
  expect(meta.robots).toBe("noindex");
});

test("an unknown game or address is a 404, and an address cut short is the home page", async () => {
  const { open } = await serve();
  for (
    const path of ["/play/curling", "/games/curling/rink", "/no/such/page", "/.vite/manifest.json"]
  ) {
    expect((await open(path)).status, path).toBe(404);
  }
  for (const path of ["/play/", "/host", "/quick/"]) {
    expect((await open(path)).meta).toEqual((await open("/")).meta);
  }
});

test("a game's page names all of its code at once, and a room's page none of the renderer", async () => {
  const { origin, open } = await serve();
  async function codeNamedBy(path) {
    const scripts = (await open(path)).links.filter((address) => address.endsWith(".js"));
    return (await Promise.all(scripts.map(async (name) => (await fetch(origin + name)).text())))
      .join();
  }
  const wanted = ["WebGLRenderer", "consumeSeatReservation", "goalsToWin"];
  const [match, room] = [await codeNamedBy("/play/air-hockey"), await codeNamedBy("/BCDF")];
  expect(wanted.filter((word) => match.includes(word))).toEqual(wanted);
  expect(wanted.slice(0, 2).filter((word) => room.includes(word))).toEqual([wanted[1]]);
});

test("the page has what a phone needs to install it, and each icon is as large as it says", async () => {
  const { origin, open } = await serve();
  expect((await open("/BCDF")).links)
    .toEqual(expect.arrayContaining(["/manifest.webmanifest", "/apple-touch-icon.png"]));
  const manifest = await (await fetch(`${origin}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ name: "Fieldhouse", start_url: "./", display: "standalone" });
  const icons = manifest.icons.filter(({ type }) => type === "image/png");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, sizes } of [...icons, { src: "/apple-touch-icon.png", sizes: "180x180" }]) {
    const png = new DataView(await (await fetch(new URL(src, origin))).arrayBuffer());
    expect(`${png.getUint32(16)}x${png.getUint32(20)}`).toBe(sizes);
  }
});
