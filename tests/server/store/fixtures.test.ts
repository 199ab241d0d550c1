/** Databases as released versions wrote them. Add one for each new format; never remake one. */

import { copyFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { createPlayers } from "../../../server/records/players/players.ts";
import { SCHEMA_VERSION } from "../../../server/store/migrate.ts";
import { databaseFile } from "../../../server/store/sqlite-file.ts";
import { readReplay } from "../../../shared/replay/file.ts";
import { board, career, NOW, play, secretOf } from "../records/results/matches.ts";
import { scratchDirectory, testStore } from "./harness.ts";

const FIXTURES = new URL("../../fixtures/", import.meta.url);
const FILES = readdirSync(FIXTURES).filter((name) => /^store-\d+\.db$/.test(name));

test("today's format has a fixture", () => {
  expect(FILES).toContain(`store-${SCHEMA_VERSION}.db`);
});

test.each(FILES)("%s opens, with its players, records and replays", async (name) => {
  const dataDir = scratchDirectory();
  copyFileSync(new URL(name, FIXTURES), databaseFile(dataDir));
  const store = await testStore({ dataDir });
  const players = createPlayers(store);

  const ann = await players.identify(secretOf(0));
  const bob = await players.identify(secretOf(1));
  expect(ann).toMatchObject({ name: "Zoë 🏒", character: { hat: 3 } });
  expect(await career(store, ann.id)).toMatchObject({
    ratings: [{ game: "regatta", trend: [1000, 1069] }],
    bests: [{ board: "lake", value: 61_250, replay: "crew" }],
    matches: [{ verdict: "solo" }, { verdict: "won", outcome: { scores: [7, 3] } }],
  });
  const { entries } = await board(store, "lake", { period: "week" });
  expect(entries[0].crew.map(({ player }) => player?.name)).toEqual([
    ann.name,
    undefined,
    undefined,
  ]);
  expect(await store.read("documents", { playerId: ann.id, game: "regatta" }))
    .toMatchObject([{ key: "team", value: { name: "Otters" } }]);

  const { text } = await store.read("replay", { id: "duel", silentSince: NOW });
  const { seats } = await readReplay(text);
  expect(seats.map(({ name }) => name)).toEqual([ann.name, "山田"]);
  const { ratings } = await play(store, [[ann.id], [bob.id]], [0, 7]);
  expect(ratings.map(({ before }) => before)).toEqual([1069, 963]);
});
