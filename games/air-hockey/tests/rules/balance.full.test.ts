import { simulate } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { airHockey } from "../../rules/game.ts";

const MATCHES = 200;

function play(...bots) {
  const summary = simulate(airHockey, { bots }, MATCHES, 1);
  expect(summary.unfinished).toBe(0);
  expect(summary.stats.ownGoalShare).toBeLessThan(0.15);
  expect(summary.stats.idleMalletGoalShare).toBeLessThan(0.01);
  return { ...summary, share: summary.wins[0] / MATCHES };
}

test.each([
  ["hard", "normal", 0.75],
  ["normal", "easy", 0.75],
  ["easy", "idle", 0.95],
  ["normal", "random", 0.8],
  ["normal", "hold", 0.8],
  ["normal", "tap", 0.8],
])("%s beats %s in at least %d of matches", (better, worse, least) => {
  expect(play(better, worse).share).toBeGreaterThanOrEqual(least);
});

test("two normal bots split the wins, in matches of two to five minutes", () => {
  const { share, medianSeconds } = play("normal", "normal");
  expect(share).toBeGreaterThanOrEqual(0.4);
  expect(share).toBeLessThanOrEqual(0.6);
  expect(medianSeconds).toBeGreaterThanOrEqual(120);
  expect(medianSeconds).toBeLessThanOrEqual(300);
});
