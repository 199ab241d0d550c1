import { expect, test } from "vitest";
import { onRim } from "../../rules/keyboard-stick.ts";
import { sweptArea } from "../../rules/stroke.ts";
import { createMatch, rowFor, steady, strokeAt } from "./crew.ts";

const openWater = (tuning = {}) => createMatch({ mode: "practice", tuning });
const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

test("a stroke goes rest, dive, pull, release and rest, and counts once", () => {
  const phases = ["rest"];
  const boat = rowFor(openWater(), 1, [strokeAt], ({ rowers: [{ phase }] }) => {
    if (phase !== phases.at(-1)) phases.push(phase);
  });
  expect(phases).toEqual(["rest", "dive", "pull", "release", "rest"]);
  expect(boat.rowers.map(({ strokes }) => strokes)).toEqual([1, 0]);
});

test("the push is the sum of the triangles between the accepted vectors", () => {
  const [rower] = rowFor(openWater({ resolution: 0.5, outOfTimePower: 1 }), 1, [strokeAt]).rowers;
  const vectors = rower.trail.slice(0, rower.accepted);
  let area = 0;
  vectors.slice(1).forEach((to, i) => {
    expect(Math.hypot(to.x - vectors[i].x, to.y - vectors[i].y)).toBeGreaterThanOrEqual(0.5);
    area += sweptArea(vectors[i], to, 0);
  });
  expect(area).toBeGreaterThan(1);
  expect(rower.impulse).toBeCloseTo(160 * area / (Math.PI / 2), 2);
});

test("sweeping the other way backs water", () => {
  const back = steady(30, { arc: -1 });
  expect(rowFor(openWater(), 6, [back, back]).x).toBeLessThan(-5);
});

test.each([
  ["rests off centre and trembles", (t) => ({ x: 0.2 + 0.04 * Math.sin(40 * t), y: 0.1 })],
  ["wanders round its centre", (t) => ({ x: 0.25 * Math.cos(9 * t), y: 0.25 * Math.sin(9 * t) })],
  ["is held over and trembles", (t) => ({ x: 0.02 * Math.sin(40 * t), y: 0.9 })],
])("a stick that %s rows nothing", (_, stick) => {
  expect(rowFor(openWater(), 5, [stick, stick])).toMatchObject({ x: 0, y: 0, angle: 0 });
});

test("stamina falls with a stroke, and comes back only at rest", () => {
  const match = openWater();
  const [rower] = rowFor(match, 0.65, [strokeAt]).rowers;
  const spent = rower.stamina;
  expect(spent).toBeCloseTo(0.8, 1);
  rowFor(match, 3, [() => onRim(0, Math.PI)]);
  expect(rower.stamina).toBeLessThanOrEqual(spent);
  rowFor(match, 3, [() => ({ x: 0, y: 0 })]);
  expect(rower.stamina).toBe(1);
});

test("a tired rower is weak", () => {
  const tired = openWater();
  tired.world.state.boats[0].rowers[0].stamina = 0.15;
  const impulse = (match) => rowFor(match, 1, [strokeAt]).rowers[0].impulse;
  expect(impulse(tired)).toBeLessThan(impulse(openWater()) / 3);
});

test("a boat glides between strokes, with a drag that grows with the square of its speed", () => {
  const slowing = (vx, vy) => {
    const match = openWater();
    Object.assign(match.world.state.boats[0], { vx, vy });
    return Math.hypot(vx, vy) - speedOf(rowFor(match, 1 / 60, []));
  };
  expect(slowing(5, 0) * 60).toBeLessThan(1.3);
  expect(slowing(10, 0) / slowing(5, 0)).toBeGreaterThan(3.7);
  expect(slowing(10, 0) / slowing(5, 0)).toBeLessThan(4.1);
  expect(slowing(0, 5) / slowing(5, 0)).toBeGreaterThan(20);
});
