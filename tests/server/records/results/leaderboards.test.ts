import { expect, test } from "vitest";
import { testStore } from "../../store/harness.ts";
import { board, career, DAY, enrolled, NOW, play, row } from "./matches.ts";

const values = ({ entries }) => entries.map(({ value }) => value);
const crews = ({ entries }) =>
  entries.map(({ crew }) => crew.map(({ occupant, player }) => player?.id ?? occupant));

test("a board lists each player's best once, fastest first, with its replay", async () => {
  const store = await testStore();
  const [ann, bob, cat] = await enrolled(store, 3);
  expect((await row(store, [ann], 61_000)).bests).toEqual([0]);
  expect((await row(store, [ann], 59_500.5, { id: "fastest" })).bests).toEqual([0]);
  expect((await row(store, [ann], 60_000)).bests).toEqual([]);
  await row(store, [cat], 70_000, { at: NOW + 1 });
  await row(store, [bob], 70_000);

  const lake = await board(store, "lake", { playerId: cat });
  expect(crews(lake)).toEqual([[ann], [bob], [cat]]);
  expect(lake.entries.map(({ rank }) => rank)).toEqual([1, 2, 2]);
  expect(lake.entries[0]).toMatchObject({ value: 59_500.5, replay: "fastest" });
  expect(lake.own).toEqual(lake.entries[2]);
});

test("a day starts at midnight UTC, and a week on Monday", async () => {
  const store = await testStore();
  const [ann] = await enrolled(store, 1);
  const monday = NOW - 2.5 * DAY;
  await row(store, [ann], 100, { at: monday - 1 });
  await row(store, [ann], 200, { at: monday });
  await row(store, [ann], 300, { at: NOW - DAY / 2 - 1 });
  await row(store, [ann], 400, { at: NOW - DAY / 2 });
  expect(values(await board(store, "lake", { period: "all" }))).toEqual([100]);
  expect(values(await board(store, "lake", { period: "week" }))).toEqual([200]);
  expect(values(await board(store, "lake", { period: "day" }))).toEqual([400]);
});

test("more points are better, and a daily run counts for the day that it began on", async () => {
  const store = await testStore();
  const [ann, bob] = await enrolled(store, 2);
  await play(store, [[ann], [bob]], [0, 900], { course: "daily", at: NOW + DAY });
  expect(values(await board(store, "daily", { period: "day" }))).toEqual([900, 0]);
  expect(values(await board(store, "daily", { period: "day", now: NOW + DAY }))).toEqual([]);
});

test("a crew is one entry, and crews that had a bot aboard are listed apart", async () => {
  const store = await testStore();
  const [ann, bob, cat, dan] = await enrolled(store, 4);
  await row(store, [ann, bob, "guest"], 500);
  await row(store, [cat], 600);
  await row(store, [ann, "bot"], 300);
  await row(store, [dan], 400, { covered: [0] });
  await play(store, [[bob], ["bot"]], [700, 100], { course: "lake" });

  const people = await board(store, "lake", { playerId: cat });
  expect(crews(people)).toEqual([[ann, bob, "guest"], [cat]]);
  expect(people.own.rank).toBe(2);
  expect(crews(await board(store, "lake", { withBots: true }))).toEqual([[ann, "normal"], [dan]]);
});

test("tuned, unfinished and deserted runs, and other courses, never appear", async () => {
  const store = await testStore();
  const [ann] = await enrolled(store, 1);
  await row(store, [ann], 100, { irregularities: ["tuned"] });
  await row(store, [ann], null);
  await row(store, [ann], 100, { leavers: [0] });
  await row(store, [ann], 100, { course: "river" });
  expect((await career(store, ann)).bests).toEqual([]);
});

test("a period's ratings are of those who played in it, with how far they moved", async () => {
  const store = await testStore();
  const [ann, bob, cat] = await enrolled(store, 3);
  await play(store, [[ann], [bob]], [7, 0], { at: NOW - DAY });
  await play(store, [[ann], [cat]], [7, 0]);
  const { after } = (await play(store, [[ann], [cat]], [7, 0], { at: NOW + 1 })).ratings[0];

  const today = await board(store, "rating", { period: "day", playerId: bob });
  expect(crews(today)).toEqual([[ann], [cat]]);
  expect(today.entries[0]).toMatchObject({ value: after, change: after - 1069, replay: null });
  expect(today.own).toBeNull();
  expect((await board(store, "rating", { playerId: bob })).own).toMatchObject({ value: 963 });
});

test("a player below the listed fifty is still told their place", async () => {
  const store = await testStore();
  const ids = await enrolled(store, 55);
  await Promise.all(ids.map((id, index) => row(store, [id], 1000 + index)));
  const { entries, own } = await board(store, "lake", { playerId: ids[53] });
  expect(entries).toHaveLength(50);
  expect(own).toMatchObject({ rank: 54, value: 1053 });
});

test("a ghost follows a player's best run, or the record", async () => {
  const store = await testStore();
  const [ann, bob, cat] = await enrolled(store, 3);
  const query = { game: "regatta", board: "lake", daily: false, now: NOW };
  const best = (playerId) => store.read("bestRun", { ...query, playerId });
  await play(store, [[ann], [bob]], [900, 800], { id: "race", course: "lake" });
  expect(await best(null)).toEqual({ matchId: "race", side: 1, score: 800 });
  expect(await best(ann)).toEqual({ matchId: "race", side: 0, score: 900 });
  expect(await best(cat)).toBeNull();
  await row(store, [cat, "bot"], 700, { id: "helped" });
  expect([(await best(cat)).matchId, (await best(null)).matchId]).toEqual(["helped", "race"]);
});

test("history comes in pages, newest first", async () => {
  const store = await testStore();
  const [ann] = await enrolled(store, 1);
  await Promise.all(Array.from({ length: 23 }, (_, n) => row(store, [ann], n, { at: NOW + n })));
  const { matches, matchCount } = await career(store, ann);
  expect([matchCount, matches.length, matches[0].endedAt]).toEqual([23, 20, NOW + 22]);
  const older = await store.read("history", { playerId: ann, own: true, page: 1 });
  expect(older.map(({ endedAt }) => endedAt - NOW)).toEqual([2, 1, 0]);
});
