import { expect, test } from "vitest";
import { nearest } from "../../../client/input/nearest.ts";

const box = (left, top, width, height = 40) => (
  { left, top, right: left + width, bottom: top + height }
);
/** Three tiles over a wide button, and a tool in the far corner. */
const MENU = {
  tool: box(600, 0, 40),
  one: box(0, 100, 90),
  two: box(100, 100, 90),
  three: box(200, 100, 90),
  wide: box(0, 300, 290),
};

test.each([
  ["one", "right", "two"],
  ["three", "left", "two"],
  ["one", "down", "wide"],
  ["wide", "up", "two"],
  ["three", "right", "tool"],
  ["one", "up", "tool"],
  ["one", "left", undefined],
  ["wide", "left", undefined],
  ["wide", "down", undefined],
])("from %s, %s leads to %s", (from, direction, to) => {
  expect(Object.keys(MENU)[nearest(MENU[from], Object.values(MENU), direction)]).toBe(to);
});
