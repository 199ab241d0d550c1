import { expect, test } from "vitest";
import { createFlickReader } from "../../../client/input/axes.ts";
import { DEFAULT_BINDINGS, readBindings, rebind } from "../../../client/input/bindings.ts";
import { isActive } from "../../../client/input/device-state.ts";
import { readGamepad } from "../../../client/input/gamepads.ts";
import released from "../../fixtures/release-0.1.0/browser.json" with { type: "json" };

/** Two sticks, two triggers and a hat, as a gamepad that a browser does not know has them. */
const REST = [0, 0, -1, 0, 0, -1, 1.29];

const read = (mapping, axes, bindings = DEFAULT_BINDINGS) =>
  readGamepad({ id: "", mapping, axes, buttons: [] }, bindings);

/** What is named while one axis goes through `values`, each held for 48 ms. */
function flicks(index, values) {
  const readFlick = createFlickReader();
  return values.flatMap((value) => [value, value, value])
    .flatMap((value, step) => readFlick(REST.with(index, value), 16 * step) ?? []);
}

test("an unknown gamepad does nothing at rest, and its first stick works as it comes", () => {
  expect(isActive(read("", REST))).toBe(false);
  expect(read("", REST.with(0, 0.5).with(1, -0.7)).leftStick).toEqual({ x: 0.5, y: 0.7 });
});

test("a standard gamepad has both sticks", () => {
  expect(read("standard", [-0.3, 0.4, 0.5, -0.6])).toMatchObject({
    leftStick: { x: -0.3, y: -0.4 },
    rightStick: { x: 0.5, y: 0.6 },
  });
});

test("a stick that is bound to other axes keeps its travel, and is kept through storage", () => {
  const halves = { up: "axis4-", left: "axis3-", down: "axis4+", right: "axis3+" };
  const bound = Object.entries(halves).reduce(
    (before, [to, code]) =>
      rebind(before, { part: "otherPad", action: `rightAnalog.${to}` }, code).bindings,
    DEFAULT_BINDINGS,
  );
  const kept = readBindings(JSON.parse(JSON.stringify(bound)));
  expect(read("", REST.with(3, -0.4).with(4, -0.8), kept).rightStick).toEqual({ x: -0.4, y: 0.8 });
  expect(isActive(read("", REST, kept))).toBe(false);
});

test("giving up the push for down turns a stick over", () => {
  const slot = { part: "standardPad", action: "leftAnalog.up" };
  const { bindings } = rebind(DEFAULT_BINDINGS, slot, "axis1+");
  expect([0.5, -0.5].map((y) => read("standard", [0, y], bindings).leftStick.y)).toEqual([
    0.5,
    -0.5,
  ]);
});

test.each([["primary", "axis2-"], ["leftAnalog.up", "3"]])("%s cannot have %s", (action, code) => {
  expect(rebind(DEFAULT_BINDINGS, { part: "otherPad", action }, code).outcome).toBe("reserved");
});

test("what the first release stored opens whole, with the sticks as they come", () => {
  const stored = JSON.parse(released.localStorage["fieldhouse.bindings"]);
  stored.otherPad.pause = ["11"];
  expect(readBindings(stored)).toEqual({
    ...DEFAULT_BINDINGS,
    whole: { ...DEFAULT_BINDINGS.whole, primary: ["KeyZ"] },
    otherPad: { ...DEFAULT_BINDINGS.otherPad, pause: ["11"] },
  });
});

test("a stick is named once it is let go, though it springs past the centre", () => {
  expect(flicks(3, [0, 0.5, 1, 1])).toEqual([]);
  expect(flicks(3, [0, 0.5, 1, -0.7, 0, 0, 0, 0])).toEqual(["axis3+"]);
  expect(flicks(4, [0, -1, 0, 0, 0, 0])).toEqual(["axis4-"]);
});

test("a trigger is never named, even one that reads 0 until it is first touched", () => {
  const pull = [-1, -0.5, 0, 0.5, 1, 0.5, 0, -0.5, -1, -1, -1, -1];
  expect([flicks(2, pull), flicks(2, [0, 0, ...pull])]).toEqual([[], []]);
});
