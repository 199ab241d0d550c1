import { chance, createRandom, findMisfit } from "fieldhouse/rules";
import { randomInput } from "fieldhouse/testing";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { heatOf, paceOf } from "../../rules/ball.ts";
import { CEILING } from "../../rules/court.ts";
import { forecast } from "../../rules/forecast.ts";
import { volleyball } from "../../rules/game.ts";
import { buoyAt } from "../../rules/props.ts";
import { scrimmage, STAGES } from "./scrimmage.ts";

const between = (min, max) => fc.double({ min, max, noNaN: true });

describe("scoring", () => {
  it.each([[-7, [0, 1]], [7, [1, 0]]])(
    "a ball down at x = %d scores once for the other side",
    (x, scores) => {
      const { state, toss, until, step, setup } = scrimmage({ stage: "ice" });
      toss({ x, y: 0.33, vy: -5 });
      expect(step()).toBe(true);
      until(() => state.phase === "serve");
      expect(state.scores).toEqual(scores);
      expect(scores[setup.sides[state.server]]).toBe(0);
    },
  );

  it("ends at seven, after a celebration", () => {
    const { state, toss, until, step, setup } = scrimmage();
    state.scores = [6, 6];
    toss({ x: 7, y: 0.33, vy: -5 });
    step();
    expect(until(() => volleyball.outcome(state, setup))).toBeGreaterThan(120);
    expect(volleyball.outcome(state, setup)).toMatchObject({ ranks: [0, 1], scores: [7, 6] });
  });

  it("passes the serve round a team", () => {
    const { state, toss, until } = scrimmage({ sides: [0, 0, 0, 1] });
    const servers = [0, 1, 2].map(() => {
      toss({ x: -9.6, y: 0.33, vy: -5 });
      until(() => state.phase === "serve");
      return state.server;
    });
    expect(servers.toSorted()).toEqual([0, 1, 2]);
  });

  it.each(STAGES)("serves for a player who will not, from anywhere on the %s", (stage) => {
    for (const move of [-1, 0, 1]) {
      const { state, until } = scrimmage({ stage });
      until(() => state.phase === "rally", { move }, { move });
      until(() => state.crossings > 0 || state.ball.last !== "serve");
      expect(state.crossings).toBe(1);
    }
  });

  it("buzzes a phone for its own hit and for any point", () => {
    const { state, until, setup } = scrimmage();
    const buzzes = () =>
      [state.server, 1 - state.server].map((seat) => volleyball.cue(state, seat, setup).buzzes);
    until(() => state.phase === "rally");
    expect(buzzes()).toEqual([1, 0]);
    until(() => state.phase === "point");
    expect(buzzes()).toEqual([2, 1]);
  });
});

describe("the ball", () => {
  it.each([
    ["the net", () => ({ x: 0, y: 2.63 })],
    ["a head", ({ players }) => ({ x: players[0].x, y: 1.73 })],
    ["a barrel", ({ barrels }) => ({ x: barrels[0].x, y: 1.23 })],
    ["the buoy", () => ({ x: 0, y: buoyAt(0).y + 0.83 })],
  ])("cannot rest on %s", (_, place) => {
    const { state, toss, until } = scrimmage({ stage: "ship" });
    toss(place(state));
    expect(until(() => state.phase === "point")).toBeLessThan(300);
  });

  it("never passes through the net, however fast", () => {
    fc.assert(
      fc.property(between(-2, -0.42), between(1, 1.9), between(8, 60), (x, y, vx) => {
        const { state, toss, until } = scrimmage();
        for (const player of state.players) player.y = 500;
        toss({ x, y, vx });
        until(() => state.phase === "point");
        expect(state.scores).toEqual([0, 1]);
      }),
      { seed: 1 },
    );
  });

  it("lands where it was forecast to, through wind, wall and net", () => {
    fc.assert(
      fc.property(between(1, 7), between(-12, 12), between(-2, 2), (x, vx, wind) => {
        const { state, court, toss, until } = scrimmage();
        for (const player of state.players) player.y = 500;
        state.wind = wind;
        toss({ x, y: 3, vx, vy: 2 });
        const path = forecast(state, court);
        expect(until(() => state.phase === "point")).toBe(path.length - 1);
        expect(state.ball.x).toBeCloseTo(path.at(-1).x, 2);
      }),
      { seed: 1 },
    );
  });

  it("goes over on a juggler's last touch, whatever the aim", () => {
    const { state, court, toss, step } = scrimmage();
    state.players[0].x = -1.8;
    toss({ x: -1.5, y: 4 });
    while (state.crossings === 0 && state.phase === "rally") {
      step({ swing: state.ball.vy < 0 && state.ball.y < 3.2, aimY: 1 });
    }
    expect(state).toMatchObject({ crossings: 1, players: [{ hits: court.touches }, {}] });
  });

  it.each([
    ["too many touches", { touches: 5 }, 0],
    ["too long on one side", { stay: 1200 }, 0],
    ["an endless rally", {}, 99],
  ])("burns through stick and head after %s", (_, ball, crossings) => {
    const { state, court, toss, until } = scrimmage();
    state.crossings = crossings;
    toss({ x: state.players[0].x, y: 2.4, ...ball });
    expect(heatOf(state, court)).toBe(1);
    until(() => state.phase === "point", { swing: true });
    expect(state).toMatchObject({ call: "burn", scores: [0, 1], players: [{ hits: 0 }, {}] });
  });

  it("quickens in a long rally", () => {
    const { state, court } = scrimmage();
    const paces = [0, 4, 10, 90].map((crossings) => paceOf({ ...state, crossings }, court));
    expect(paces).toEqual([1, 1, expect.closeTo(1.36), 2]);
  });
});

it("keeps everything in the world under any input, teams and tuning", () => {
  const knobs = Object.entries(volleyball.tuning).map((
    [name, { min, max, value }],
  ) => [name, fc.constantFrom(value, min, max)]);
  const teams = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }));
  const plan = fc.record({
    stage: fc.constantFrom(...STAGES),
    sides: teams.map((sizes) => sizes.flatMap((size, side) => Array(size).fill(side))),
    tuning: fc.record(Object.fromEntries(knobs)),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(plan, (plan) => {
      const { state, court, step } = scrimmage(plan);
      const random = createRandom(plan.seed);
      let inputs = plan.sides.map(() => ({}));
      const inside = ({ x, y }) => Math.abs(x) < court.halfWidth && y > 0;
      for (let tick = 0; tick < 1500; tick++) {
        inputs = inputs.map((held) =>
          chance(random, 0.1) ? randomInput(volleyball.card.input, random) : held
        );
        step(...inputs);
        const onSides = state.players.every(({ x }, seat) => (x > 0) === (plan.sides[seat] === 1));
        const flying = state.phase !== "serve" && state.ball.y > CEILING;
        if (!onSides || flying || ![state.ball, ...state.players, ...state.barrels].every(inside)) {
          return false;
        }
      }
      return findMisfit(volleyball.state, state) === null;
    }),
    { seed: 1, numRuns: 40 },
  );
});
