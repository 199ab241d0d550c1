/** Ways that people play, as bots, and a way to pit one against the game's own. */

import { normal, simulate } from "fieldhouse/rules";
import { courtOf } from "../../rules/court.ts";
import { forecast } from "../../rules/forecast.ts";
import { volleyball } from "../../rules/game.ts";

const flicker = (tick) => tick % 6 < 3;

/** Leans toward where the ball will land, 300 ms late. Taps 120 ms off, and never jumps or aims. */
export function newcomer({ setup, random }) {
  let [knocks, spot, tapAt] = [-1, -4, 0];
  return {
    reactionTicks: 18,
    decide({ tick, state, tuning }) {
      if (state.ball.knocks !== knocks && state.phase === "rally") {
        knocks = state.ball.knocks;
        const path = forecast(state, courtOf(setup, tuning));
        const mine = path.at(-1).x < 0;
        spot = mine ? path.at(-1).x + normal(random, 0.6) : -4;
        tapAt = mine ? tick + path.findLastIndex(({ y }) => y > 2) - 24 + normal(random, 7) : 0;
      }
      const move = (spot - state.players[0].x) / 4;
      return { move, swing: tick >= tapAt && tick < tapAt + 20 };
    },
  };
}

/** Stands `depth` m from the net, and hammers the buttons. */
export const masher = (depth, held = {}, jumps = true) => () => ({
  reactionTicks: 0,
  decide: ({ tick, state }) => ({
    move: -depth - state.players[0].x,
    jump: jumps && flicker(tick),
    swing: flicker(tick),
    ...held,
  }),
});

/** A bot of the game's own that makes one choice every time. */
export const oneTrick = (level, held) => (seat) => {
  const bot = volleyball.bot({ ...seat, level });
  return {
    reactionTicks: bot.reactionTicks,
    decide(sight) {
      const input = bot.decide(sight);
      return input && { ...input, ...held };
    },
  };
};

/** The share of matches that `style` wins from the left, against a bot of `level`. */
export function winShare(style, level, stage, matches) {
  const game = { ...volleyball, bot: (seat) => (seat.seat === 0 ? style : volleyball.bot)(seat) };
  const { wins } = simulate(game, { bots: [level, level], options: { stage } }, matches, 1);
  return wins[0] / matches;
}
