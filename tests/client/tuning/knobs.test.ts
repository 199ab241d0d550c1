import { expect, test } from "vitest";
import { keypadFor, labelOf, readNumber, stepOf } from "../../../client/tuning/knobs.ts";

test("a name is shown as words", () => {
  expect(labelOf("outOfTimePower")).toBe("Out of time power");
});

test("a slider stops on round numbers, and on whole ones where it must", () => {
  expect(stepOf({ min: 0.005, max: 0.3 })).toBe(0.001);
  expect(stepOf({ min: 40, max: 600 })).toBe(10);
  expect(stepOf({ min: 1, max: 9, whole: true })).toBe(1);
});

test("a phone is asked for digits, unless the value may need a minus sign", () => {
  expect([{ min: 0 }, { min: 1, whole: true }, { min: -1 }].map(keypadFor))
    .toEqual(["decimal", "numeric", "text"]);
});

test.each([
  [" 1.5 ", 1.5],
  ["1,5", 1.5],
  ["0,025", 0.025],
  ["−2", -2],
  ["1,000", NaN],
  ["", NaN],
  ["fast", NaN],
])("typing %j gives %d", (typed, number) => {
  expect(readNumber(typed)).toBe(number);
});
