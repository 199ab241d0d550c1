import { expect, test } from "vitest";
import { formatScore } from "../../../shared/protocol/score.ts";

test.each([
  [7, "points", "7"],
  [12500, "points", "12,500"],
  [48200, "ms", "48.20 s"],
  [59999, "ms", "59.99 s"],
  [62340, "ms", "1:02.34"],
])("%i %s reads %s", (score, unit, words) => {
  expect(formatScore(score, unit)).toBe(words);
});
