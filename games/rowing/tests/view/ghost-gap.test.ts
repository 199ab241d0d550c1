import { TICK } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { createGapTimer } from "../../view/ghost-gap.ts";

/** The gap on tick 600 between boats of steady speeds, to a page that has watched from `first`. */
function gapBetween(ownSpeed, ghostSpeed, { penaltyMs = 0, first = 0, step = 1 } = {}) {
  const timeGap = createGapTimer();
  let gap;
  for (let tick = first; tick <= 600; tick += step) {
    const own = { along: ownSpeed * tick * TICK, penaltyMs };
    gap = timeGap(own, { along: ghostSpeed * tick * TICK, penaltyMs: 0 }, tick);
  }
  return gap;
}

test("the gap is how long ago the leader was where the other boat is", () => {
  expect(gapBetween(2, 4)).toBeCloseTo(5000);
  expect(gapBetween(4, 2)).toBeCloseTo(-5000);
  expect(gapBetween(0, 0)).toBe(0);
});

test("the gap is the same on a device that draws few frames", () => {
  expect(gapBetween(2, 4, { step: 200 })).toBeCloseTo(5000);
});

test("a missed gate counts", () => {
  expect(gapBetween(4, 2, { penaltyMs: 2000 })).toBeCloseTo(-3000);
});

test("a page that has just been reloaded does not guess", () => {
  expect(gapBetween(2, 4, { first: 590 })).toBeNull();
});
