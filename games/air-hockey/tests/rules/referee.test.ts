import { expect, test } from "vitest";
import { airHockey } from "../../rules/game.ts";
import { Practice } from "./practice.ts";

function concede(practice) {
  Object.assign(practice.state.puck, { x: 0, y: -1, vx: 0, vy: -3 });
  Object.assign(practice.state.mallets[0], { x: 0.4, y: -0.1 });
  return practice.step();
}

test("a goal is announced, and the puck is served to whoever conceded", () => {
  const practice = new Practice();
  const { state } = practice;
  expect(concede(practice)).toBe(true);
  expect(state.mallets.map(({ goals }) => goals)).toEqual([0, 1]);
  expect(airHockey.cue(state, 1)).toMatchObject({ status: "1 – 0", buzzes: 1 });
  expect(practice.until(() => state.phase === "play")).toBeLessThan(120);
  expect(state.puck.y).toBeLessThan(0);
});

test("the first to seven wins", () => {
  const practice = new Practice();
  for (let goal = 0; goal < 7; goal++) {
    expect(airHockey.outcome(practice.state)).toBeNull();
    concede(practice);
    practice.until(() => practice.state.phase !== "goal");
  }
  expect(airHockey.outcome(practice.state)).toMatchObject({ ranks: [1, 0], scores: [0, 7] });
});

test("a puck that stays seven seconds on one side goes to the other", () => {
  const practice = new Practice({ y: -0.4 });
  expect(practice.until(() => practice.state.phase === "turnover")).toBe(7 * 60);
  practice.until(() => practice.state.phase === "play");
  expect(practice.state.puck.y).toBeGreaterThan(0);
});

test("crossing the centre line starts the seven seconds again", () => {
  const practice = new Practice({ y: -0.1, vy: 0.1 });
  expect(practice.until(() => practice.state.phase === "turnover")).toBeGreaterThan(8 * 60);
  expect(practice.state.holder).toBe(0);
});
