import { TICK } from "fieldhouse/rules";
import { playScripted, REACTION_TICKS, winsOf } from "fieldhouse/testing";
import { expect, it } from "vitest";
import { courtOf } from "../../rules/court.ts";
import { forecast } from "../../rules/forecast.ts";
import { volleyball } from "../../rules/game.ts";
import { scrimmage } from "./scrimmage.ts";

/** Runs after the ball, and hammers jump and swing with no thought for timing. */
const chaser = (reactionTicks, foresight) => () => ({
  reactionTicks,
  decide({ tick, state: { ball, players: [player] } }) {
    const spot = ball.x < 0 || ball.vx < 0 ? Math.min(-1, ball.x + ball.vx * foresight) : -4;
    const down = tick % 8 < 4;
    return {
      move: spot - player.x - player.vx * reactionTicks * TICK,
      jump: down,
      swing: down,
      aimX: 1,
    };
  },
});

/** Is on the way to where the ball will land from the very tick on which it is hit. */
const ringRunner = (buttons) => ({ setup }) => {
  const braking = setup.options.stage === "ice" ? 0.25 : 0.05;
  let [knocks, spot] = [-1, -4];
  return {
    reactionTicks: 0,
    decide(sight) {
      const { state, state: { ball, players: [player] }, tuning } = sight;
      if (state.phase === "rally" && ball.knocks !== knocks) {
        knocks = ball.knocks;
        const { x } = forecast(state, courtOf(setup, tuning)).at(-1);
        spot = x < 0 ? x + 0.4 : -4;
      }
      return { move: 1.5 * (spot - player.x - braking * player.vx), ...buttons(sight) };
    },
  };
};

it.each(["beach", "moon", "ship"])(
  "chasing the ball and mashing loses to normal on the %s",
  (stage) => {
    const contest = { bots: ["idle", "normal"], options: { stage } };
    for (const script of [chaser(REACTION_TICKS, 0.5), chaser(0, 0.2)]) {
      expect(winsOf(playScripted(volleyball, contest, script, 6))).toBeLessThanOrEqual(1);
    }
  },
);

it.each([
  ["mashing", "ice", ({ tick }) => ({ swing: tick % 10 < 5 })],
  ["mashing and jumping", "ship", ({ tick }) => ({ swing: tick % 8 < 4, jump: tick % 8 < 4 })],
  ["heading every ball", "moon", () => ({})],
])("running to the ring with no delay and %s loses to normal on the %s", (_, stage, buttons) => {
  const contest = { bots: ["idle", "normal"], options: { stage } };
  expect(winsOf(playScripted(volleyball, contest, ringRunner(buttons), 8))).toBeLessThanOrEqual(1);
});

/** How long each of three swings at nothing takes, with a pause after each. */
function missTicks(pause, inRally) {
  const game = scrimmage();
  const seat = 1 - game.state.server;
  const player = game.state.players[seat];
  const hang = () => inRally && game.toss({ x: 0.1 - 0.2 * game.state.server, y: 8 });
  return [0, 1, 2].map(() => {
    hang();
    game.run(pause);
    game.step(...[0, 1].map((each) => ({ swing: each === seat })));
    return game.until(() => (hang(), player.swing === "rest"));
  });
}

it("each miss straight after another takes longer to recover from", () => {
  const [first, second, third] = missTicks(1, true);
  expect([second - first, third - second]).toEqual([18, 18]);
});

it("a miss costs no more after a moment's pause, or between rallies", () => {
  expect(new Set(missTicks(20, true)).size).toBe(1);
  expect(new Set(missTicks(1, false)).size).toBe(1);
});

it("a player who is off balance runs at half speed", () => {
  const speeds = [1, 2].map((misses) => {
    const { state: { players: [player] }, run } = scrimmage();
    Object.assign(player, { x: -8, swing: "recover", swingTicks: 60, misses });
    run(20, { move: 1 });
    return player.vx;
  });
  expect(speeds).toEqual([6.5, 3.25]);
});

it("a head pops a ball up once, and not again until something else has touched it", () => {
  const [first, second] = ["lob", "head"].map((last) => {
    const { state: { ball, players }, toss, until } = scrimmage();
    toss({ x: players[0].x, y: 2.2, vy: -5, last, touches: 1 });
    until(() => ball.touches === 2);
    return ball.vy;
  });
  expect(first).toBeGreaterThan(6.5);
  expect(second).toBeLessThan(3.5);
});
