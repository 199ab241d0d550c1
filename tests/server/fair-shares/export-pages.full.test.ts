import { expect, onTestFinished, test } from "vitest";
import { fill } from "../../../loadtest/bench/store.ts";
import { playerId } from "../../../loadtest/bench/store-population.ts";
import { query, scratchDirectory, testStore } from "../store/harness.ts";
import { startPostgres } from "../store/postgres-server.ts";

const MOST_PAGES = 20;

test("PostgreSQL pages an export with no gap or repeat, even among matches that ended together", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const location = { dataDir: scratchDirectory(), databaseUrl: await postgres.createDatabase() };
  await fill(location, { players: 100, results: 400 }, Date.now());
  const veteran = playerId(0);
  await query(location, `update seats set "playerId" = '${veteran}', "endedAt" = 1 where seat = 0`);
  const store = await testStore(location);
  for (const key of ["one", "two"]) {
    await store.write("saveDocument", { playerId: veteran, game: "regatta", key, value: [key] });
  }

  for (const [list, count] of [["matches", 400], ["documents", 2]]) {
    const items = [];
    let after = null;
    for (let page = 0; page < MOST_PAGES && (page === 0 || after); page++) {
      const answer = await store.read("exportedPage", { playerId: veteran, list, after });
      items.push(...answer.items);
      after = answer.next;
    }
    expect([items.length, new Set(items).size]).toEqual([count, count]);
  }
});
