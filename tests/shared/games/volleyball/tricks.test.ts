import { expect, it } from "vitest";
import { volleyball } from "../../../../shared/games/volleyball/game.ts";
import { playScripted, REACTION_TICKS, winsOf } from "../scripted.ts";
import { scrimmage } from "./scrimmage.ts";

/** Runs after the ball, and hammers jump and swing with no thought for timing. */
const chaser = () => ({
  reactionTicks: REACTION_TICKS,
  decide({ tick, state: { ball, players: [player] } }) {
    const spot = ball.x < 0 || ball.vx < 0 ? Math.min(-1, ball.x + ball.vx / 2) : -4;
    const down = tick % 8 < 4;
    return { move: spot - player.x - player.vx / 4, jump: down, swing: down, aimX: 1 };
  },
});

it.each(["beach", "moon"])("chasing the ball and mashing loses to normal on the %s", (stage) => {
  const contest = { bots: ["idle", "normal"], options: { stage } };
  expect(winsOf(playScripted(volleyball, contest, chaser, 6))).toBeLessThanOrEqual(1);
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
