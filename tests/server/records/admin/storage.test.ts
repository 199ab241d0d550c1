import { expect, onTestFinished, test, vi } from "vitest";
import { watchStorage } from "../../../../server/records/admin/storage-watch.ts";
import { testStore } from "../../store/harness.ts";
import { DAY, enrolled } from "../results/matches.ts";

test("the operator is told what fills the store, and how long the free space will last", async () => {
  const real = await testStore();
  const freeBytes = real.health().freeBytes && 100_000_000;
  const store = { ...real, health: () => ({ ...real.health(), freeBytes }) };
  const report = watchStorage(store);
  const empty = await report();
  expect(empty).toMatchObject({ growth: null, daysLeft: null });

  const [playerId] = await enrolled(store, 3);
  for (let key = 0; key < 20; key++) {
    const value = "x".repeat(50_000);
    await store.write("saveDocument", { playerId, game: "dash", key: String(key), value });
  }
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * DAY });
  onTestFinished(() => void vi.useRealTimers());

  const { parts, usedBytes, growth, daysLeft } = await report();
  expect(parts.map(({ kind, count }) => [kind, count]))
    .toEqual([["replays", 0], ["documents", 20], ["results", 0], ["players", 3]]);
  expect(parts[1].bytes / 1_000_000).toBeCloseTo(1, 1);
  expect(growth.bytesPerDay / (usedBytes - empty.usedBytes)).toBeCloseTo(0.5);
  expect(daysLeft).toBe(freeBytes && freeBytes / growth.bytesPerDay);
});
