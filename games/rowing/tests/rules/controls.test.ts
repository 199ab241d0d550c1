import { padWith } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { controls } from "../../rules/controls.ts";
import { FULL_STROKE } from "../../rules/stroke.ts";
import { createMatch, rowFor, strokeAt } from "./crew.ts";

const [UP, DOWN, LEFT, RIGHT] = [[0, 1], [0, -1], [-1, 0], [1, 0]].map(([x, y]) => ({ x, y }));

/** The share of a full stroke that each paddle sweeps, given the pad at each time in seconds. */
function swept(mode, padAt) {
  const read = controls.createReader();
  const inputAt = (t) => read(padWith({ nowMs: 1000 * t, ...padAt(t) }), mode);
  const second = (t) => ({ x: inputAt(t).x2, y: inputAt(t).y2 });
  const sticks = { left: [inputAt], right: [null, inputAt], practice: [inputAt, second] }[mode];
  return rowFor(createMatch(), 2, sticks).rowers.map((rower) => rower.swept / FULL_STROKE);
}

const about = (share) => expect.closeTo(share, 1);
const finger = ({ x, y }, half, reach = 1) => ({ id: 1, half, dx: x * reach, dy: y * reach });
/** Each of `keys` for 0.12 s, with a gap of 0.06 s after it. */
const tapping = (keys, t) => t % 0.18 < 0.12 && keys[Math.floor(t / 0.18)] || { x: 0, y: 0 };

test("a gamepad, a thumb and a mouse make the same stroke", () => {
  const byStick = swept("right", (t) => ({ device: "gamepad", stick: strokeAt(t, 1) }));
  expect(byStick).toEqual([0, about(1)]);
  for (const device of ["touch", "mouse"]) {
    const dragging = (t) => ({ device, pointers: [finger(strokeAt(t, 1), "left")] });
    expect(swept("right", dragging)).toEqual(byStick);
  }
});

test("a drag beyond a thumb's reach keeps its direction", () => {
  const pad = padWith({ device: "mouse", pointers: [finger({ x: -3, y: 4 }, "left")] });
  expect(controls.createReader()(pad, "left")).toMatchObject({ x: -0.6, y: 0.8 });
});

test("holding the stroke key is a full stroke, a shorter press is less, and Shift backs", () => {
  expect(swept("left", () => ({ primary: true }))).toEqual([about(1), 0]);
  expect(swept("right", (t) => ({ primary: t < 0.3 }))).toEqual([0, about(0.5)]);
  expect(swept("right", () => ({ secondary: true }))).toEqual([0, about(-1)]);
});

test("a page that stalls in the middle of a key's stroke loses none of it", () => {
  const stalling = (t) => ({ primary: true, nowMs: 1000 * (t > 0.2 && t < 0.55 ? 0.2 : t) });
  expect(swept("left", stalling)).toEqual([about(1), 0]);
});

test("a key that is held on lifts the blade, so that the rower rests", () => {
  const read = controls.createReader();
  for (let nowMs = 0; nowMs < 1000; nowMs += 16) read(padWith({ primary: true, nowMs }), "left");
  expect(read(padWith({ primary: true, nowMs: 1000 }), "left")).toMatchObject({ x: 0, y: 0 });
});

test.each([
  ["left", [UP, LEFT, DOWN], [1, 0]],
  ["right", [UP, RIGHT, DOWN], [0, 1]],
  ["right", [UP, DOWN], [0, 1]],
  ["left", [UP, LEFT], [0.5, 0]],
  ["left", [DOWN, LEFT, UP], [-1, 0]],
  ["left", [UP, RIGHT, DOWN], [-1, 0]],
])("on the %s, direction keys %j sweep %j", (mode, keys, shares) => {
  expect(swept(mode, (t) => ({ stick: tapping(keys, t) }))).toEqual(shares.map(about));
});

test.each([
  ["two sticks", (t) => ({
    device: "gamepad",
    leftStick: strokeAt(t, 0),
    rightStick: strokeAt(t, 1, { arc: 0.5 }),
  })],
  ["two thumbs", (t) => ({
    device: "touch",
    pointers: [finger(strokeAt(t, 1, { arc: 0.5 }), "right"), finger(strokeAt(t, 0), "left")],
  })],
  ["two sets of keys", (t) => ({
    leftStick: tapping([UP, LEFT, DOWN], t),
    rightStick: tapping([UP, RIGHT], t),
  })],
  ["two stroke keys", (t) => ({ primary: true, secondary: t < 0.3 })],
])("in practice, %s work a paddle each", (_, padAt) => {
  expect(swept("practice", padAt)).toEqual([about(1), about(0.5)]);
});
