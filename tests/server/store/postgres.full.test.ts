import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { createPlayers } from "../../../server/records/players/players.ts";
import { FADE_WINDOW_MS } from "../../../server/records/results/rating-shares.ts";
import { StoreUnavailable } from "../../../server/store/faults.ts";
import { openStore } from "../../../server/cli/open-store.ts";
import { career, enrolled, NOW, play, secretOf } from "../records/results/matches.ts";
import { freshLocation, testStore, useDatabases } from "./harness.ts";
import { startPostgres } from "./postgres-server.ts";

const PATIENCE = { timeout: 60_000 };

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  useDatabases(postgres.createDatabase);
});
afterAll(() => postgres?.remove());

describe("the tests that run on SQLite", async () => {
  await import("./store.test.ts");
  await import("./kill.full.test.ts");
  await import("../records/admin/queries.test.ts");
  await import("../records/admin/storage.test.ts");
  await import("../records/players/players.test.ts");
  await import("../../../games/baseball/tests/server/rival-saves.test.ts");
  await import("../records/results/ratings.test.ts");
  await import("../records/results/farming.test.ts");
  await import("../records/results/daily-seeds.test.ts");
  await import("../records/results/leaderboards.test.ts");
  await import("../http/records-routes.test.ts");
  await import("../http/identity.test.ts");
  await import("../records/replays/replays.test.ts");
  await import("../room/restarts/leases.test.ts");
});

test("through a crash of the database players are known, and their results arrive", async () => {
  const store = await testStore();
  const players = createPlayers(store);
  const ann = await players.identify(secretOf(0));
  await store.flush();
  await postgres.crash();
  await vi.waitUntil(() => !store.health().up, PATIENCE);

  players.update(ann.id, { name: "Ann" });
  expect((await players.identify(secretOf(0))).name).toBe("Ann");
  const bob = await players.identify(secretOf(1));
  const saving = play(store, [[ann.id], [bob.id]], [7, 0]);
  await expect(career(store, ann.id)).rejects.toThrow(StoreUnavailable);

  await postgres.start();
  expect((await saving).ratings[1]).toEqual({ before: 1000, after: 963 });
  expect(await career(store, ann.id)).toMatchObject({ player: { name: "Ann" }, matchCount: 1 });
  expect(store.health()).toMatchObject({ up: true, queuedWrites: 0, droppedWrites: 0 });
});

test("a server may start before its database", async () => {
  const location = await freshLocation();
  await postgres.crash();
  const store = await testStore(location);
  expect(store.health().up).toBe(false);
  const [ann] = await enrolled(store, 1);
  await postgres.start();
  await vi.waitUntil(() => store.health().up, PATIENCE);
  expect(await career(store, ann)).not.toBeNull();
});

test("a wrong database is refused at the start, without repeating the password", async () => {
  const { dataDir, databaseUrl } = await freshLocation();
  const wrong = `${databaseUrl.replace("@", ":hunter2@")}_missing`;
  const { message } = await openStore({ dataDir, databaseUrl: wrong }).catch((error) => error);
  expect(message).toMatch(/DATABASE_URL.*does not exist/);
  expect(message).not.toContain("hunter2");
});

test("two servers that start together and send the same results count each once", async () => {
  const location = await freshLocation();
  const stores = await Promise.all([testStore(location), testStore(location)]);
  const [ann, bob] = await enrolled(stores[0], 2);
  await stores[0].flush();
  for (let round = 0; round < 20; round++) {
    // Wins over one rival stop being rated if many come close together.
    const at = NOW + round * FADE_WINDOW_MS;
    await Promise.all(stores.map(async (store, server) => {
      await play(store, [[ann], [bob]], [7, 0], { id: `both-${round}`, at });
      await play(store, [[bob], [ann]], [7, 0], { id: `only-${server}-${round}`, at });
    }));
  }
  const { matchCount, ratings } = await career(stores[1], ann);
  expect([matchCount, ratings[0].matches, ratings[0].wins]).toEqual([60, 60, 20]);
});
