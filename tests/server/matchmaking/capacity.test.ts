import { expect, test } from "vitest";
import { Capacity } from "../../../server/matchmaking/capacity.ts";

const OPERATOR = null;

/** `rooms` gives the address of each. */
function holding(maxRooms, rooms) {
  const capacity = new Capacity(maxRooms);
  for (const address of rooms) capacity.take([address]);
  return capacity;
}

function makeLate(capacity) {
  for (const samples of [1, 2, 3]) capacity.sample({ due: 180 * samples, missed: 90 * samples });
  return capacity;
}

test("a room past the limit is refused until another has gone", () => {
  const capacity = new Capacity(2);
  const [vacate] = [capacity.take(["home"]), capacity.take([OPERATOR])];
  for (const address of ["club", OPERATOR]) expect(() => capacity.take([address])).toThrow(/full/);
  vacate();
  expect(capacity.isFull).toBe(false);
});

test("a server that keeps missing ticks is full, and one that had a burst is not", () => {
  const capacity = holding(1000, Array(200).keys().map(String));
  const ticks = { due: 0, missed: 0 };
  const fullAfter = [0, 90, 90, 9, 10, 10, 10, 0].map((missed) => {
    ticks.due += 180;
    ticks.missed += missed;
    capacity.sample(ticks);
    return capacity.isFull;
  });
  expect(fullAfter).toEqual([false, false, false, false, false, false, true, false]);
});

test("late ticks refuse no room on a server with few, and none of the operator's", () => {
  expect(makeLate(holding(1000, Array(99).fill(OPERATOR))).refusalOf(["home"])).toBeNull();
  const loaded = makeLate(holding(1000, Array(100).fill(OPERATOR)));
  expect(loaded.refusalOf(["home"]).status).toBe(503);
  expect(loaded.refusalOf([OPERATOR])).toBeNull();
});

test("an address whose own rooms make ticks late shuts out only itself", () => {
  const capacity = makeLate(holding(1000, [...Array(150).fill("greedy"), "club"]));
  expect(capacity.refusalOf(["greedy"]).status).toBe(503);
  expect([capacity.refusalOf(["club"]), capacity.isFull]).toEqual([null, false]);
});

test.each([[2000, 200], [300, 150], [60, 50]])(
  "of %i rooms, one address may hold %i",
  (maxRooms, share) => {
    const capacity = holding(maxRooms, Array(share - 1).fill("greedy"));
    const vacate = capacity.take(["greedy", "greedy"]);
    expect(() => capacity.take(["club", "greedy"])).toThrow(/Too many open rooms/);
    expect(capacity.refusalOf(["club"])).toBeNull();
    vacate();
    expect(capacity.refusalOf(["greedy"])).toBeNull();
  },
);
