import { once } from "node:events";
import express from "express";
import { expect, onTestFinished, test, vi } from "vitest";
import { replayRoutes } from "../../../../server/http/replay-routes.ts";
import { newToken } from "../../../../server/records/players/secrets.ts";
import { createRecordings } from "../../../../server/records/replays/recordings.ts";
import { expireReplays, mergeReplays } from "../../../../server/records/replays/retention.ts";
import { createResults } from "../../../../server/records/results/results.ts";
import { characterFrom } from "../../../../shared/art/character.ts";
import { readReplay } from "../../../../shared/replay/file.ts";
import { Script } from "../../../../shared/replay/script.ts";
import { findDivergence } from "../../../../shared/replay/verify.ts";
import { describeScores } from "../../../../shared/replay/wording.ts";
import { createBotMatch } from "../../../../shared/sim/simulate.ts";
import { DASH } from "../../../shared/replay/recorded.ts";
import { testStore } from "../../store/harness.ts";
import { DAY, enrolled, secretOf } from "../results/matches.ts";

/** A store, its recorder and its routes. `health` is laid over the store's own. */
async function serve({ games = [DASH], ...settings } = {}) {
  const real = await testStore();
  const health = {};
  const store = { ...real, health: () => ({ ...real.health(), ...health }) };
  const recordings = createRecordings(store, settings);
  const server = express()
    .use(replayRoutes(store, games))
    .use(({ status = 500, reason }, _, response, _next) => response.status(status).json({ reason }))
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => {
    recordings.close();
    server.close();
    vi.useRealTimers();
  });

  async function get(path, secret?) {
    await store.flush();
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`, {
      headers: secret ? { authorization: `Bearer ${secret}` } : {},
    });
    return { status: response.status, headers: response.headers, text: await response.text() };
  }

  /** `players` has an id, "guest" or "bot" for each seat. */
  function begin(
    players,
    { kind = "private", startedAt = Date.now(), seed = 1, game = DASH } = {},
  ) {
    const match = createBotMatch(game, { bots: players.map(() => "random") }, seed, {
      beforeStep: (...step) => recording.beforeStep(...step),
    });
    const { world, setup } = match;
    const seats = players.map((who) => ({
      name: who === "bot" ? "Bot (easy)" : "Ann's name in the room",
      character: characterFrom(1),
      bot: who === "bot" ? "easy" : null,
      playerId: who === "bot" || who === "guest" ? null : who,
    }));
    const start = { id: newToken(), game, setup, seed, seats, kind, listed: false, startedAt };
    const recording = recordings.begin(start, world);
    const path = `/replays/${start.id}`;
    function playTo(tick) {
      while (world.tick < tick && !match.outcome()) match.step();
    }
    function finish() {
      playTo(Infinity);
      recording.end(world, match.outcome());
      return {
        outcome: match.outcome(),
        ticks: world.tick,
        leavers: [],
        covered: [],
        irregularities: [],
      };
    }
    const open = async () => new Script(game, await readReplay((await get(path)).text));
    return { start, world, recording, path, playTo, finish, open };
  }
  return { store, health, recordings, get, begin };
}

function passMinutes(minutes) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + minutes * 60_000 });
}

test("a finished match downloads, verifies and ends on the same score", async () => {
  const { begin, get, recordings } = await serve();
  const match = begin(["guest", "bot"], { startedAt: Date.UTC(2030, 4, 17, 18, 42) });
  match.playTo(200);
  recordings.save();
  const { outcome, ticks } = match.finish();

  const script = await match.open();
  expect([script.ticks, script.replay.outcome]).toEqual([ticks, outcome]);
  expect(findDivergence(script)).toBeNull();
  expect((await get(match.path)).headers.get("content-disposition"))
    .toMatch(/^attachment; filename="?dash-2030-05-17-1842\.replay\.json/);
});

test("a match that is still on is kept back, even through a long pause", async () => {
  const { begin, get, recordings } = await serve();
  const match = begin(["guest", "bot"]);
  match.playTo(100);
  for (let round = 0; round < 3; round++) {
    recordings.save();
    expect((await get(match.path)).status).toBe(409);
    passMinutes(10);
  }
});

test("a recording whose server died opens as far as it was saved", async () => {
  const { begin, recordings } = await serve();
  const match = begin(["guest", "bot"]);
  for (const tick of [70, 70, 70, 200]) {
    match.playTo(tick);
    recordings.save();
  }
  match.playTo(300);
  passMinutes(1);
  const script = await match.open();
  expect([script.ticks, script.replay.outcome]).toEqual([180, null]);
  expect(findDivergence(script)).toBeNull();
});

test("the parts of a match that was cut off are merged, once no room can resume it", async () => {
  const { begin, get, recordings, store } = await serve();
  const [lost, waiting] = [begin(["guest", "bot"]), begin(["guest", "bot"])];
  const saves = [{ code: "BCDF", matchId: waiting.start.id, saved: "{}" }];
  await store.write("saveRooms", { leaseId: "lease", saves });
  for (const tick of [70, 130, 200]) {
    for (const match of [lost, waiting]) match.playTo(tick);
    recordings.save();
  }
  const merge = () => store.write("mergeReplays", { silentSince: Date.now() });
  await mergeReplays(store);
  expect((await get(lost.path)).status).toBe(409);

  passMinutes(61);
  const before = await lost.open();
  expect([await merge(), await merge()]).toEqual([1, 0]);
  expect((await lost.open()).replay).toEqual(before.replay);
  expect((await get(waiting.path)).status).toBe(409);
});

test("an outage neither gives a running match away nor leaves a gap in it", async () => {
  const { begin, get, health, recordings, store } = await serve();
  const match = begin(["guest", "bot"]);
  match.playTo(70);
  recordings.save();
  health.up = false;
  match.playTo(130);
  passMinutes(5);
  recordings.save();
  expect((await get(match.path)).status).toBe(409);
  health.up = true;
  await store.write("touch", Date.now());
  expect((await get(match.path)).status).toBe(409);

  match.playTo(200);
  recordings.save();
  passMinutes(1);
  expect(findDivergence(await match.open())).toBeNull();
});

test("a forfeit's replay says so, and verifies only if the game was still undecided", async () => {
  const { begin } = await serve();
  const forfeit = { ranks: [0, 1], scores: [null, null], unit: "points" };
  const [left, played] = [begin(["guest", "bot"]), begin(["guest", "bot"])];
  left.playTo(100);
  played.playTo(Infinity);
  for (const { recording, world } of [left, played]) recording.end(world, forfeit);

  const script = await left.open();
  expect([script.ticks, script.replay.outcome, findDivergence(script)])
    .toEqual([100, forfeit, null]);
  expect(describeScores(script.replay.outcome)).toBe("Forfeit");
  expect(findDivergence(await played.open())).toMatchObject({ field: "outcome" });
});

test("a file holds no id, and loses the name of a player who deletes their data", async () => {
  const { begin, get, store } = await serve();
  const [ann, bob] = await enrolled(store, 2);
  for (const id of [ann, bob]) await store.write("updatePlayer", { id, changes: { name: "Ann" } });
  const names = async (match) => (await match.open()).replay.seats.map(({ name }) => name);
  const [over, running] = [begin([ann, bob]), begin([ann, "guest"])];
  over.finish();
  expect(await names(over)).toEqual(["Ann #1", "Ann #2"]);
  const { text } = await get(over.path);
  for (const id of [ann, bob, over.start.id]) expect(text).not.toContain(id);

  await store.write("deletePlayer", ann);
  const later = begin([ann, "bot"]);
  running.finish();
  later.finish();
  expect(await names(over)).toEqual(["Former player", "Ann"]);
  expect(await names(running)).toEqual(["Former player", "Guest 2"]);
  expect(await names(later)).toEqual(["Former player", "Bot (easy)"]);
});

test("a made-up link is not found", async () => {
  const { get } = await serve();
  for (const id of [newToken(), "%00", "x".repeat(2000)]) {
    expect((await get(`/replays/${id}`)).status).toBe(404);
  }
});

test("with the disk nearly full, only practice goes unrecorded", async () => {
  const { begin, health } = await serve();
  expect(begin(["guest", "bot"], { kind: "practice" }).recording).not.toBeNull();
  health.diskNearlyFull = true;
  expect(begin(["guest", "bot"], { kind: "practice" }).recording).toBeNull();
  expect(begin(["guest", "guest"], { kind: "private" }).recording).not.toBeNull();
});

test("a retention deletes old replays, but for those that a leaderboard links to", async () => {
  const { begin, get, store } = await serve();
  const [ann] = await enrolled(store, 1);
  const matches = [40, 40, 20].map((days) => begin([ann], { startedAt: Date.now() - days * DAY }));
  const ends = matches.map((match) => match.finish());
  await createResults(store).record(matches[0].start, ends[0]);
  const statuses = () => Promise.all(matches.map(async ({ path }) => (await get(path)).status));

  createRecordings(store, { retentionDays: null }).close();
  expect(await statuses()).toEqual([200, 200, 200]);
  await expireReplays(store, 30);
  expect(await statuses()).toEqual([200, 404, 200]);
  createRecordings(store, { retentionDays: 10 }).close();
  expect(await statuses()).toEqual([200, 404, 404]);
});

test("a ghost follows the caller's best run, or the record", async () => {
  const { begin, get, store } = await serve();
  const ghost = async (which, number) => {
    const { status, text } = await get(`/ghosts/dash/grass?which=${which}`, secretOf(number));
    return status === 200 ? JSON.parse(text).seed : status;
  };
  const [ann, bob] = await enrolled(store, 3);
  expect(await ghost("record", 0)).toBe(204);
  for (const [player, seed, score] of [[ann, 11, 5], [ann, 12, 4], [bob, 13, 9]]) {
    const match = begin([player], { seed });
    const outcome = { ranks: [0], scores: [score], unit: "points" };
    await createResults(store).record(match.start, { ...match.finish(), outcome });
  }
  expect([await ghost("best", 0), await ghost("record", 0)]).toEqual([11, 13]);
  expect([await ghost("best", 2), await ghost("best", 99)]).toEqual([204, 204]);
  expect([await ghost("worst", 0), (await get("/ghosts/dash/x")).status]).toEqual([400, 404]);
});

test("a new edition has ghosts of its own, and a retention spares the earlier one's replays", async () => {
  const boards = DASH.card.boards.map((board) => ({ ...board, edition: 2 }));
  const revised = { ...DASH, card: { ...DASH.card, boards } };
  const { begin, get, store } = await serve({ games: [revised] });
  const [ann] = await enrolled(store, 1);
  async function run(game, seed, score) {
    const match = begin([ann], { game, seed, startedAt: Date.now() - 40 * DAY });
    const outcome = { ranks: [0], scores: [score], unit: "points" };
    await createResults(store).record(match.start, { ...match.finish(), outcome });
    return match.path;
  }
  const ghost = (which) => get(`/ghosts/dash/grass?which=${which}`, secretOf(0));

  const earlier = await run(DASH, 11, 900);
  expect([(await ghost("best")).status, (await ghost("record")).status]).toEqual([204, 204]);
  const [best, beaten] = [await run(revised, 12, 5), await run(revised, 13, 4)];
  expect(JSON.parse((await ghost("best")).text).seed).toBe(12);
  await expireReplays(store, 30);
  const answers = await Promise.all([earlier, best, beaten].map((path) => get(path)));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 404]);
});
