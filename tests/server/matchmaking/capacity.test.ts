import { expect, test } from "vitest";
import { Capacity } from "../../../server/matchmaking/capacity.ts";

test("a room past the limit is refused until another has gone", () => {
  const capacity = new Capacity(2);
  const [vacate] = [capacity.take(false), capacity.take(true)];
  for (const isLoadTest of [false, true]) expect(() => capacity.take(isLoadTest)).toThrow(/full/);
  vacate();
  expect(capacity.isFull).toBe(false);
});

test("a server whose core stays nearly spent is full, and one that had a burst is not", () => {
  const capacity = new Capacity(1000);
  for (let room = 0; room < 200; room++) capacity.take(false);
  let cpuMs = 0;
  const fullAfter = [0, 950, 950, 500, 950, 950, 950, 500].map((usedMs, second) => {
    capacity.sample(cpuMs += usedMs, 1000 * second);
    return capacity.isFull;
  });
  expect(fullAfter).toEqual([false, false, false, false, false, false, true, false]);
});
