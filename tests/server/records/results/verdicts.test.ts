/** What each reader of a stored match makes of it. */

import { expect, test } from "vitest";
import { previewOf } from "../../../../server/http/previews/preview.ts";
import { createRecordings } from "../../../../server/records/replays/recordings.ts";
import { judge } from "../../../../server/records/results/judging.ts";
import { readReplay } from "../../../../shared/replay/file.ts";
import { verdictOfReplay } from "../../../../shared/replay/verdict.ts";
import { createWorld } from "../../../../shared/sim/simulation.ts";
import { CATALOGUE, findGame } from "../../../support/games.ts";
import { freshLocation, query, testStore } from "../../store/harness.ts";
import { board, career, DAY, enrolled, match, NOW, play, row } from "./matches.ts";

/** Stores a match of air hockey with its replay, and returns its id. */
async function playRecorded(store, teams, scores, details) {
  const game = findGame("air-hockey");
  const [made, end] = match(teams, scores, details);
  const start = { ...made, game, setup: { ...made.setup, options: {} } };
  const world = createWorld(game, start.setup, start.seed);
  const recordings = createRecordings(store);
  recordings.begin(start, world).end(world, end.outcome);
  recordings.close();
  await store.write("recordResult", judge(start, end, NOW));
  return start.id;
}

async function replayOf(store, id) {
  return await readReplay((await store.read("replay", { id, silentSince: NOW })).text);
}

test.each(["quick", "private", "cup"])(
  "history, the replay and its preview agree that the leaver of a %s match lost it",
  async (kind) => {
    const store = await testStore();
    const [ann, bob] = await enrolled(store, 2);
    const id = await playRecorded(store, [[ann], [bob]], [0, 7], { kind, leavers: [1] });

    const [line] = (await career(store, ann)).matches;
    expect(line).toMatchObject({ kind, verdict: "won", overruled: true, tuned: false });
    expect(line.sides.map(([{ left }]) => left)).toEqual([undefined, true]);
    expect((await career(store, bob)).matches[0].verdict).toBe("left");

    const replay = await replayOf(store, id);
    expect(verdictOfReplay(replay)).toMatchObject({ ranks: [0, 1], seats: ["won", "left"] });
    const preview = await previewOf(CATALOGUE, { page: "replay", id }, new URLSearchParams(), {
      replay: (id) => store.read("replayGist", id),
    });
    expect(preview.description).toContain(`${replay.seats[1].name} left the match. Leaving loses`);
  },
);

test("history and the replay give the same reason why a match did not count", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  const irregularities = ["updated"];
  const id = await playRecorded(store, [[ann], [bob]], [7, 0], { irregularities });
  expect((await career(store, ann)).matches)
    .toMatchObject([{ irregularities, tuned: false, rating: null }]);
  expect(verdictOfReplay(await replayOf(store, id)).irregularities).toEqual(irregularities);
});

test("a match that was stored in format 4 gets the same verdict from every reader", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  const [ann, bob] = await enrolled(store, 2);
  const id = await playRecorded(store, [[ann], [bob]], [0, 7], { kind: "private", leavers: [1] });
  await query(location, "update matches set irregularities = null, tuned = 1");
  await query(location, "update seats set verdict = 'lost' where seat = 0");

  const expected = [{ verdict: "won", irregularities: ["tuned"] }];
  expect((await career(store, ann)).matches).toMatchObject(expected);
  const exported = await store.read("exportedPage", {
    playerId: ann,
    list: "matches",
    after: null,
  });
  expect(exported.items.map((text) => JSON.parse(text))).toMatchObject(expected);
  expect(verdictOfReplay(await replayOf(store, id)))
    .toMatchObject({ seats: ["won", "left"], irregularities: ["tuned"] });
});

test("a downloaded forfeit that tells no circumstances still shows who left", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  const outcome = { ranks: [1, 0], scores: [null, null], unit: "points" };
  const id = await playRecorded(store, [[ann], [bob]], [], { outcome, leavers: [0] });
  const replay = { ...await replayOf(store, id), circumstances: undefined };
  expect(verdictOfReplay(replay).seats).toEqual(["left", "won"]);
});

test("strangers are given the replay of a quick match, but not of a private room", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  for (const [minute, kind] of ["cup", "private", "quick"].entries()) {
    const at = NOW + minute * 60_000;
    await play(store, [[ann], [bob]], [7, 0], {
      id: kind,
      kind,
      listed: false,
      at,
      recorded: true,
    });
  }
  const { matches } = await career(store, ann, false);
  expect(matches.map(({ replay }) => replay)).toEqual(["quick", null, null]);
});

test("history links to no replay that the store does not have", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  await play(store, [[ann], [bob]], [7, 0], { id: "kept", recorded: true });
  await play(store, [[ann], [bob]], [7, 0], { id: "unrecorded", at: NOW + 60_000 });
  expect((await career(store, ann)).matches.map(({ replay }) => replay)).toEqual([null, "kept"]);
});

test("a result names the longest period whose board shows the run", async () => {
  const store = await testStore();
  const [ann] = await enrolled(store, 1);
  const periods = [];
  for (const [days, ms] of [[-7, 500], [-1, 600], [0, 700], [0, 800]]) {
    const [id, at] = [`run-${ms}`, NOW + days * DAY];
    const { listings } = await row(store, [ann, "bot"], ms, { id, at });
    periods.push(listings.map(({ period }) => period));
    for (const { board: boardId, period, withBots } of listings) {
      const { own } = await board(store, boardId, { period, withBots, playerId: ann, now: at });
      expect(own.replay).toBe(id);
    }
  }
  expect(periods).toEqual([["all"], ["week"], ["day"], []]);
});

test("a daily run is shown on the day's board, unless that day ended during it", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  const daily = { kind: "practice", course: "daily" };
  const today = await play(store, [[ann]], [5], daily);
  const overnight = await play(store, [[bob]], [5], { ...daily, startedAt: NOW - DAY });
  expect([today, overnight].map(({ listings }) => listings[0].period)).toEqual(["day", "week"]);
});
