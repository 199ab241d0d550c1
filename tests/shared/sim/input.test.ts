import fc from "fast-check";
import { expect, test } from "vitest";
import {
  axis,
  button,
  choice,
  isEdge,
  pack,
  sampleCount,
  secret,
  unpack,
  withoutSecrets,
} from "../../../shared/sim/input.ts";
import { InputTrack, MAX_LEAD_TICKS } from "../../../shared/sim/input-track.ts";

const layout = {
  fire: button(),
  x: axis(100),
  aim: secret(axis(5000)),
  way: choice(9),
  y: axis(5000),
};

test("every sample, even past 32 bits, unpacks and packs to itself", () => {
  expect(sampleCount(layout)).toBeGreaterThan(2 ** 32);
  const samples = fc.integer({ min: 0, max: sampleCount(layout) - 1 });
  fc.assert(fc.property(samples, (sample) => pack(layout, unpack(layout, sample)) === sample), {
    seed: 1,
  });
});

test("rest is sample 0, and values past the ends are clamped", () => {
  expect(pack(layout, { x: NaN, y: -0.00001 })).toBe(0);
  expect(unpack(layout, pack(layout, { x: -7, way: 99, y: Infinity }))).toEqual({
    fire: false,
    x: -1,
    aim: 0,
    way: 8,
    y: 1,
  });
});

test("only buttons and choices make edges, and only secret fields are hidden", () => {
  const edges = [{ x: 1 }, { fire: true }, { way: 3 }].map((input) =>
    isEdge(layout, 0, pack(layout, input))
  );
  expect(edges).toEqual([false, true, true]);
  expect(withoutSecrets(layout, pack(layout, { aim: 0.5, y: -1 }))).toBe(pack(layout, { y: -1 }));
});

test("late analog samples collapse into one tick, but edges each get their own", () => {
  const track = new InputTrack(layout);
  const inputs = [{ x: 0.1 }, { x: 0.2 }, { fire: true }, { fire: true, x: 1 }, {}, { fire: true }];
  expect(inputs.map((input) => track.add(0, pack(layout, input), 50))).toEqual([
    50,
    50,
    50,
    50,
    51,
    52,
  ]);
  expect(track.take(50)).toBe(pack(layout, { fire: true, x: 1 }));
});

test("a flood of edges cannot grow the queue past the bound", () => {
  const track = new InputTrack(layout);
  for (let i = 1; i <= 10_000; i++) track.add(0, i % 2, 0);
  expect([track.pending.length, track.latest]).toEqual([MAX_LEAD_TICKS + 1, 0]);
});
