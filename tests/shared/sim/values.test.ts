import { expect, test } from "vitest";
import { StateDecoder, StateEncoder } from "../../../shared/netcode/state-codec.ts";
import { blendStates } from "../../../shared/sim/blend.ts";
import { angle, flag, int, list, oneOf, real, smooth, struct } from "../../../shared/sim/layout.ts";
import { checksum, clone, findMisfit, roundToWire } from "../../../shared/sim/values.ts";

const layout = struct({
  x: smooth(2),
  turn: angle(),
  speed: real(),
  // A name that a schema class has a method for.
  clone: flag(),
  phase: oneOf("a", "b"),
  grid: list(list(int())),
});
const example = () => ({ x: 0, turn: 3, speed: 0, clone: false, phase: "a", grid: [[1, 2], [3]] });

test("rounding leaves what the wire carries, with no negative zero", () => {
  const value = { ...example(), x: 0.1, speed: -0, grid: [[1.9, -0], [-300]] };
  roundToWire(layout, value);
  expect(value).toEqual({ ...example(), x: Math.fround(0.1), speed: 0, grid: [[1, 0], [-300]] });
});

test("a change to any field survives the wire, and changes the checksum", () => {
  const game = { state: layout, card: { input: { wide: { kind: "choice", size: 2 ** 50 } } } };
  const [encoder, decoder] = [new StateEncoder(game), new StateDecoder(game)];
  const changes = [{}, { x: 1 }, { turn: 1 }, { speed: 1 }, { clone: true }, { phase: "b" }, {
    grid: [[1, 2], [4]],
  }];
  const snapshots = changes.map((change, tick) => ({
    tick,
    held: [2 ** 49 + tick],
    state: { ...example(), ...change },
  }));
  expect(snapshots.map((snapshot) => decoder.decode(encoder.delta(snapshot)))).toEqual(snapshots);
  expect(new Set(snapshots.map(({ state }) => checksum(layout, state))).size).toBe(changes.length);
});

test("a clone shares nothing", () => {
  const value = example();
  clone(layout, value).grid[0][0] = 9;
  expect(value).toEqual(example());
});

test("a misfit is named by its path", () => {
  expect(findMisfit(layout, example())).toBeNull();
  expect(findMisfit(layout, { ...example(), grid: [[1], [NaN]] })).toBe("state.grid[1][0]");
  expect(findMisfit(layout, { ...example(), hidden: 1 })).toBe("state.hidden");
});

test("drawn fields glide, angles go the short way, and jumps and other fields cut", () => {
  const half = (after) => blendStates(layout, example(), { ...example(), ...after }, 0.5);
  expect(half({ x: 1, speed: 1, phase: "b" })).toMatchObject({ x: 0.5, speed: 1, phase: "b" });
  expect(half({ x: 5 }).x).toBe(5);
  expect(Math.cos(half({ turn: -3 }).turn)).toBeCloseTo(-1);
});
