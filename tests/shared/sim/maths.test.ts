import fc from "fast-check";
import { expect, test } from "vitest";
import { atan2, cos, exp, log, percentile, sin } from "../../../shared/sim/maths.ts";

const within = (min, max) => fc.double({ min, max, noNaN: true });
const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 2000 });

test("sine and cosine match the engine's", () => {
  check(within(-100, 100), (x) => {
    expect(Math.abs(sin(x) - Math.sin(x))).toBeLessThan(1e-11);
    expect(Math.abs(cos(x) - Math.cos(x))).toBeLessThan(1e-11);
  });
});

test("atan2 matches the engine's in every quadrant", () => {
  const coordinate = fc.integer({ min: -1000, max: 1000 });
  check(coordinate, coordinate, (y, x) => {
    expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(1e-11);
  });
});

test("exp and log match the engine's", () => {
  check(within(-50, 50), (x) => {
    expect(Math.abs(exp(x) / Math.exp(x) - 1)).toBeLessThan(1e-11);
    expect(Math.abs(log(Math.exp(x)) - x)).toBeLessThan(1e-11);
  });
  expect([exp(-Infinity), exp(Infinity), log(0)]).toEqual([0, Infinity, NaN]);
});

test("a percentile is taken by nearest rank", () => {
  expect([0, 0.5, 1].map((share) => percentile([30, 4, 100], share))).toEqual([4, 30, 100]);
});
