import { expect, test } from "vitest";
import { formGroups } from "../../../server/matchmaking/pairing.ts";

function groupsOf(ratings, waitedSeconds, size = 2) {
  const waiters = ratings.map((rating) => ({ playerId: `${rating}`, rating, waitedSeconds }));
  return formGroups(waiters, size).map((group) => group.map(({ rating }) => rating));
}

test("people near in rating are paired at once, and an outlier waits", () => {
  expect(groupsOf([1500, 1020, 300, 1480, 1000], 0)).toEqual([[1000, 1020], [1480, 1500]]);
});

test("the search widens with time", () => {
  expect(groupsOf([1000, 1500], 2)).toEqual([]);
  expect(groupsOf([1000, 1500], 8)).toEqual([[1000, 1500]]);
});

test("of four, the best and the worst make one side", () => {
  const [[a, b, c, d]] = groupsOf([1000, 1010, 1020, 1030], 0, 4);
  expect([[a, c], [b, d]]).toEqual([[1000, 1030], [1010, 1020]]);
});
