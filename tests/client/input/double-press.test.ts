import { expect, test } from "vitest";
import { isDoublePress } from "../../../client/input/double-press.ts";

const first = { ms: 1000, x: 100, y: 100, control: {}, repeats: false };
const then = (changes) => ({ ...first, control: {}, ms: 1200, ...changes });

test.each([
  ["on what has appeared under the finger", then({ ms: 1120 })],
  ["just inside 400 ms", then({ ms: 1399 })],
  ["by a finger that has strayed a little", then({ x: 115, y: 115 })],
  ["at the other end of the same button", then({ x: 400, control: first.control })],
  ["on a stepper that has appeared", then({ repeats: true })],
])("a second press %s is ignored", (_, next) => {
  expect(isDoublePress(first, next)).toBe(true);
});

test.each([
  ["after 400 ms", then({ ms: 1400 })],
  ["on the next button along", then({ ms: 1050, x: 144 })],
  ["after the clock was set back", then({ ms: 500 })],
])("a second press %s counts", (_, next) => {
  expect(isDoublePress(first, next)).toBe(false);
});

test("every press of a stepper counts, but not one on what has taken its place", () => {
  const step = { ...first, repeats: true };
  expect(isDoublePress(step, { ...step, ms: 1050 })).toBe(false);
  expect(isDoublePress(step, then({ ms: 1050 }))).toBe(true);
});
