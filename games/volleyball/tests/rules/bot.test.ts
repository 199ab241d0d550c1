import { createBot, Match, simulate } from "fieldhouse/rules";
import { expect, it } from "vitest";
import { volleyball } from "../../rules/game.ts";
import { scrimmage } from "./scrimmage.ts";

function botsIn({ setup, world }, level) {
  const match = new Match(volleyball, setup, world);
  setup.sides.forEach((_, seat) => match.bots[seat] = createBot(volleyball, level, seat, setup, 1));
  return match;
}

it("teammates spread out, and one sets the ball for another to smash", () => {
  const game = scrimmage({ sides: [0, 0, 0, 1, 1], tuning: { pointsToWin: 21 } });
  const { state } = game;
  const match = botsIn(game, "hard");
  const hits = [];
  let apart = 0;
  while (!match.outcome()) {
    match.step();
    const { knocks, last, toucher } = state.ball;
    if (knocks !== hits.at(-1)?.knocks) hits.push({ knocks, last, toucher });
    if (Math.abs(state.players[3].x - state.players[4].x) > 1.5) apart++;
  }
  const passes = hits.filter(({ last, toucher }, i) =>
    last === "smash" && hits[i - 1].last === "set" && hits[i - 1].toucher !== toucher
  );
  expect(passes.length).toBeGreaterThan(10);
  expect(apart / match.world.tick).toBeGreaterThan(0.8);
  expect(state.players.every((player) => player.hits > 0)).toBe(true);
});

it("a bot that takes a seat in the middle of a rally returns the ball", () => {
  const game = scrimmage();
  game.toss({ x: -1, y: 5, vx: -5, vy: 3 });
  const match = botsIn(game, "hard");
  while (game.state.crossings === 0 && game.state.phase === "rally") match.step();
  expect(game.state.crossings).toBe(1);
});

it("the tally counts every point's serve, and the crossings of its rally", () => {
  const { stats } = simulate(
    volleyball,
    { bots: ["hard", "idle"], options: { stage: "ice" } },
    2,
    1,
  );
  expect(stats.shots.serve).toBe(14);
  expect(stats.medianRallyCrossings).toBeGreaterThanOrEqual(2);
});
