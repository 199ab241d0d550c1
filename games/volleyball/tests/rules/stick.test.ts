import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { forecast } from "../../rules/forecast.ts";
import { shotFor } from "../../rules/shots.ts";
import { scrimmage, STAGES } from "./scrimmage.ts";

/** One swing by `seat`, `depth` m from the net, at a ball that is `ahead` of it and `y` high. */
function swingAt({ ahead, y, depth = 3, leap = 0, aim = {}, seat = 0 }) {
  const { state, court, toss, step } = scrimmage();
  const way = seat === 0 ? 1 : -1;
  const player = state.players[seat];
  Object.assign(player, { x: -way * depth, y: player.y + leap, vy: leap });
  toss({ x: player.x + way * ahead, y, toucher: 1 - seat });
  const inputs = [{}, {}].with(seat, { swing: true, ...aim });
  do step(...inputs); while (player.hits === 0 && player.swing !== "rest");
  if (player.hits === 0) return { kind: "miss" };
  const path = forecast(state, court);
  return {
    kind: state.ball.last,
    lands: way * path.at(-1).x,
    ticks: path.length,
    apex: Math.max(...path.map((point) => point.y)),
  };
}

const LOB = { ahead: 0.5, y: 2.1 };
const SMASH = { ahead: 0.9, y: 3.6, depth: 1.8, leap: 1.7 };

describe("where the stick meets the ball", () => {
  it("gives a lob above the shoulder, a dig below it, and a smash from a jump", () => {
    const [lob, dig, smash] = [LOB, { ahead: 1, y: 0.8 }, SMASH].map(swingAt);
    expect([lob.kind, dig.kind, smash.kind]).toEqual(["lob", "dig", "smash"]);
    expect(Math.min(lob.lands, dig.lands, smash.lands)).toBeGreaterThan(1);
    expect(smash.ticks).toBeLessThan(lob.ticks / 2);
    expect(dig.apex).toBeGreaterThan(lob.apex);
  });

  it("leaves a dig from deep on the digger's side, near the net", () => {
    expect(swingAt({ ahead: 1, y: 0.8, depth: 7.5 }).lands).toBeCloseTo(-1.5, 0);
  });

  it("sends a lob further from in front than from behind", () => {
    expect(swingAt({ ahead: 0.9, y: 1.9 }).lands).toBeGreaterThan(
      swingAt({ ahead: -0.9, y: 1.9 }).lands + 1,
    );
  });

  it("is quicker off the sweet spot than off the tip", () => {
    expect(swingAt(LOB).ticks).toBeLessThan(swingAt({ ahead: 0.5, y: 2.6 }).ticks - 10);
  });

  it("misses a ball out of reach, or over the net", () => {
    expect(swingAt({ ahead: 2, y: 2 }).kind).toBe("miss");
    expect(swingAt({ ...SMASH, depth: 0.6, ahead: 1.1 }).kind).toBe("miss");
  });
});

describe("a swipe", () => {
  it("steers a hit long, short, up for a set, or back for a pass", () => {
    const [plain, long, short, set, pass] = [{}, { aimX: 1 }, { aimY: -1 }, { aimY: 1 }, {
      aimX: -1,
    }]
      .map((aim) => swingAt({ ...LOB, aim }).lands);
    expect(long).toBeGreaterThan(plain + 2);
    expect(short).toBeLessThan(plain - 2);
    expect(short).toBeGreaterThan(0);
    expect(set).toBeCloseTo(-1.5, 0);
    expect(pass).toBeLessThan(-5);
  });

  it("follows the screen, so the two sides are mirror images", () => {
    expect(swingAt({ ...SMASH, seat: 1, aim: { aimX: -1 } })).toEqual(
      swingAt({ ...SMASH, aim: { aimX: 1 } }),
    );
  });
});

describe("timing", () => {
  /** For how many ticks a press would meet a lob that is falling on the player. */
  function timingWindow(tuning) {
    return Array.from({ length: 70 }, (_, wait) => {
      const { state, toss, run } = scrimmage({ tuning });
      toss({ x: state.players[0].x + 3.2, y: 5, vx: -4 });
      run(wait);
      run(30, { swing: true });
      return state.players[0].hits;
    }).filter(Boolean).length;
  }

  it("leaves a newcomer at least a third of a second, by waiting for an early press", () => {
    expect(timingWindow({})).toBeGreaterThanOrEqual(20);
    expect(timingWindow({ patience: 0 })).toBeLessThan(timingWindow({}) - 5);
  });

  it("starts a swing on the tick of the press, and only one however long it is held", () => {
    const { state, toss, step, run } = scrimmage();
    toss({ x: 7, y: 12 });
    step({ swing: true });
    expect(state.players[0].swing).toBe("windUp");
    run(80, { swing: true });
    expect(state.players[0].swings).toBe(1);
  });
});

it("sends every shot that is meant to cross over the net, in any wind", () => {
  const between = (min, max) => fc.double({ min, max, noNaN: true });
  const strikes = fc.record({
    ball: fc.record({ x: between(-8, -1.2), y: between(0.4, 5) }),
    angle: between(-1.5, 3.4),
    overhand: fc.boolean(),
    airborne: fc.boolean(),
    sweetness: between(0, 1),
    aim: fc.record({ x: between(-1, 1), y: between(-1, 1) }),
    wind: between(-1, 1),
  });
  fc.assert(
    fc.property(fc.constantFrom(...STAGES), strikes, (stage, strike) => {
      const { state, court, toss } = scrimmage({ stage });
      state.wind = strike.wind * court.wind;
      const { vx, vy } = shotFor({ ...strike, wind: state.wind, mayKeep: false }, court);
      toss({ ...strike.ball, vx, vy });
      expect(forecast(state, court).at(-1).x).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
