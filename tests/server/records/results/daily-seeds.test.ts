import { expect, test, vi } from "vitest";
import { createDailySeeds } from "../../../../server/records/results/daily-seeds.ts";
import { testStore } from "../../store/harness.ts";
import { DAY, NOW } from "./matches.ts";

async function serverOn(store) {
  const seeds = createDailySeeds(store);
  await seeds.load();
  return (time = NOW, board = "daily") => seeds.seedOf("regatta", board, time);
}

test("servers on one store agree on a day's seed, and another arcade cannot tell it", async () => {
  const store = await testStore();
  const [one, two] = await Promise.all([serverOn(store), serverOn(store)]);
  const [later, elsewhere] = [await serverOn(store), await serverOn(await testStore())];
  expect(one()).toEqual(expect.any(Number));
  expect([two(), later(), one(NOW + DAY / 2 - 1)]).toEqual([one(), one(), one()]);
  expect(new Set([one(), one(NOW + DAY / 2), one(NOW, "other"), elsewhere()]).size).toBe(4);
});

test("a server that starts in an outage has no seed until the store is back", async () => {
  const store = await testStore();
  const outage = Promise.withResolvers();
  const seedOf = await serverOn({
    ...store,
    health: () => ({ up: false }),
    write: (...call) => outage.promise.then(() => store.write(...call)),
  });
  const agreed = (await serverOn(store))();
  expect(seedOf()).toBeNull();
  outage.resolve();
  await vi.waitFor(() => expect(seedOf()).toBe(agreed), { timeout: 30_000 });
});
