import { expect, test } from "vitest";
import { formatScore, ordinal, stopwatch } from "../../../shared/text/score.ts";

test.each([
  [7, "points", "7"],
  [12500, "points", "12,500"],
  [48200, "ms", "48.20 s"],
  [59999, "ms", "59.99 s"],
  [62340, "ms", "1:02.34"],
])("%i %s reads %s", (score, unit, words) => {
  expect(formatScore(score, unit)).toBe(words);
});

test("a place has its English ending, teens included", () => {
  expect([1, 2, 3, 4, 10, 11, 12, 13, 21, 22, 103, 111].map(ordinal).join(" "))
    .toBe("1st 2nd 3rd 4th 10th 11th 12th 13th 21st 22nd 103rd 111th");
});

test("a stopwatch never rounds up into the next second", () => {
  expect([stopwatch(59_999, 1), stopwatch(67_050, 2)]).toEqual(["0:59.9", "1:07.05"]);
});
