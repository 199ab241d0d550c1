import { expect, test } from "vitest";
import { benchStore } from "../../../loadtest/bench/store.ts";
import { playerId, populate, RATED_GAME } from "../../../loadtest/bench/store-population.ts";
import { openSqlite } from "../../../server/store/sqlite.ts";
import { DEEPEST_RANK } from "../../../shared/protocol/records.ts";
import { board, NOW } from "../../server/records/results/matches.ts";
import { query, scratchDirectory, testStore } from "../../server/store/harness.ts";

test("the benchmark's population fits today's tables, and every query finds rows", async () => {
  const timings = await benchStore(null, { players: 20, results: 1000 });
  expect(timings.filter(({ medianMs }) => medianMs >= 0)).toHaveLength(5);
});

test("on a long board, a place is counted only so far down", async () => {
  const dataDir = scratchDirectory();
  const population = { players: DEEPEST_RANK + 200, results: 6000 };
  const db = await openSqlite(dataDir);
  await populate(db, population, NOW);
  await expect(populate(db, population, NOW)).rejects.toThrow(/empty database/);
  await db.destroy();

  const store = await testStore({ dataDir });
  const [last] = await query(
    { dataDir },
    `select playerId from standings where game = '${RATED_GAME}' order by merit limit 1`,
  );
  const ownOf = async (playerId) =>
    (await board(store, "rating", { game: RATED_GAME, playerId })).own;
  expect(await ownOf(last.playerId)).toMatchObject({ rank: null, value: 700 });
  expect((await ownOf(playerId(0))).rank).toBeGreaterThan(1);
});
