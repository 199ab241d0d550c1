/** `GAMES`, as the built command line reads it. */

import { randomBytes } from "node:crypto";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { copyOfGame } from "../support/added-game.ts";
import { RELEASED, releasedData } from "../support/release.ts";
import { runCli, startServerProcess } from "../support/server-process.ts";

const SERVER_PART = `
import { Refusal, type ServerGame } from "fieldhouse/server";
import { isMainThread } from "node:worker_threads";
const where = () => isMainThread ? "main" : "worker";
export const server: ServerGame = {
  jobs: { where },
  routes: {
    "GET /where": async ({ runJob }) => [where(), await runJob(where, null)],
    "GET /refused": () => { throw new Refusal(409, "Not today."); },
  },
};`;

const added = copyOfGame();
beforeAll(() => {
  mkdirSync(join(added.folder, "server"));
  writeFileSync(join(added.folder, "server/server.ts"), SERVER_PART);
  expect(added.build()).toMatchObject({ status: 0, stderr: "" });
});
afterAll(added.remove);

async function serve(settings) {
  const server = await startServerProcess(settings);
  onTestFinished(server.stop);
  const caller = { origin: server.url, secret: randomBytes(32).toString("hex") };
  const get = (path) => fetch(server.url + path);
  const list = JSON.parse((await (await get("/")).text()).match(/id="game-list">(.*?)</)[1]);
  return { ...server, get, list, call: (...call) => callApi(caller, ...call) };
}

test("a server offers the games that are listed, in that order, and no other", async () => {
  const { get, call, list } = await serve({ GAMES: ` Rowing , ${added.folder},` });
  expect(list.games.map(({ id }) => id)).toEqual(["rowing", "my-game"]);
  const paths = [
    "/play/my-game",
    "/play/rowing",
    list.games[1].listing,
    "/play/baseball",
    "/added/my-game/..%2Fserver.cjs",
  ];
  const answers = await Promise.all(paths.map(get));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 404, 404]);
  await expect(call("POST", "rooms", { game: "baseball" })).rejects.toMatchObject({ status: 404 });
  await expect(call("GET", "games/baseball/clubhouse")).rejects.toMatchObject({ status: 404 });

  expect(await call("GET", "games/my-game/where")).toEqual(["main", "worker"]);
  await expect(call("GET", "games/my-game/refused")).rejects.toMatchObject({
    status: 409,
    message: "Not today.",
  });

  const { code } = await call("POST", "rooms", { game: "my-game" });
  const join = (edition) =>
    call("POST", `rooms/${code}/seats`, {
      version: PROTOCOL_VERSION,
      edition,
      deviceKey: "0".repeat(64),
    });
  await expect(join("other games")).rejects.toMatchObject({ reason: "stale" });
  await expect(join(list.edition)).resolves.toHaveProperty("sessionId");
});

test("the records of a game that is switched off are there when it is back", async () => {
  const DATA_DIR = releasedData();
  async function recordsWith(GAMES) {
    const { call, stop } = await serve({ DATA_DIR, GAMES });
    const board = await call("GET", "leaderboards/air-hockey/rating").catch(({ status }) => status);
    const player = await call("GET", `players/${RELEASED.answers[0].answer.id}`);
    await stop();
    return { board, player };
  }
  const before = await recordsWith("");
  expect(before.player.matchCount).toBeGreaterThan(0);
  expect(await recordsWith(added.folder)).toEqual({ board: 404, player: before.player });
  expect(await recordsWith("")).toEqual(before);
});

test("every command reads it, and a copy of only what was built will do", () => {
  const copy = scratchDirectory();
  cpSync(join(added.folder, "dist"), copy, { recursive: true });
  const simulate = (game) =>
    runCli(["simulate", game, "--matches", "1", "--json"], { GAMES: copy });
  expect(JSON.parse(simulate("my-game").stdout)).toMatchObject({ matches: 1, unfinished: 0 });
  expect(simulate("rowing").stderr).toContain("The games are my-game.");
});

test("a list that cannot be served is refused in one line", () => {
  const [unbuilt, newer] = [scratchDirectory(), scratchDirectory()];
  writeFileSync(join(newer, "game.json"), JSON.stringify({ api: 99, shape: "unknown" }));
  for (
    const [GAMES, message] of [
      ["rowing,curling", /"curling", which is neither a folder nor one of air-hockey, /],
      ["rowing,ROWING", /two games whose id is "rowing"/],
      [unbuilt, /no built game in .*"fieldhouse build"/],
      [newer, /written for version 99 of Fieldhouse's API/],
    ]
  ) {
    const { status, stderr } = runCli(["serve"], { GAMES });
    expect([status, stderr.trim().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
  }
});
