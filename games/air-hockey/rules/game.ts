/** Air hockey with one button. docs/games/air-hockey.md has the rules in words. */

import { below, between, type Game, PI, rankByScore, struct } from "fieldhouse/rules";
import { createBot } from "./bot.ts";
import { card, type Input } from "../card.ts";
import { move } from "./motion.ts";
import { awardGoal, keepTime, serve, ticksWithoutCall } from "./referee.ts";
import { letGo, startShot } from "./shot.ts";
import { type Mallet, type State, stateLayout, totalGoals } from "./state.ts";
import { facing, HOME } from "./table.ts";
import { createTally } from "./tally.ts";
import { presets, type Tuning, tuning } from "./tuning.ts";

function malletAtHome(seat: number): Mallet {
  return { x: 0, y: -HOME * facing(seat), vx: 0, vy: 0, shotTicks: 0, vigour: 1, goals: 0 };
}

export const airHockey: Game<State, Record<never, never>, Input, Tuning> = {
  card,
  rulesVersion: 1,
  state: stateLayout,
  secret: struct({}),
  tuning,
  presets,
  longestSeconds: 20 * 60,
  instantReplaySeconds: 2.5,

  create(_setup, tuning, random) {
    const state: State = {
      puck: { x: 0, y: 0, vx: 0, vy: 0 },
      mallets: [malletAtHome(0), malletAtHome(1)],
      swing: between(random, -PI, PI),
      phase: "play",
      holder: 0,
      clock: 0,
      rebounds: 0,
      touches: 0,
      touch: "none",
      toucher: 0,
    };
    serve(state, below(random, 2), tuning);
    return { state, secret: {} };
  },

  step(state, tick) {
    const { inputs, previous, tuning } = tick;
    const { phase } = state;
    for (let seat = 0; seat < 2; seat++) {
      if (inputs[seat].shoot === previous[seat].shoot) continue;
      if (inputs[seat].shoot) startShot(state, seat, tuning);
      else letGo(state.mallets[seat], tuning);
    }
    if (move(state, tuning)) awardGoal(state);
    else keepTime(state, tuning);
    if (state.phase !== phase) tick.announce();
  },

  bot: createBot,

  outcome({ phase, mallets }) {
    return phase === "over" ? rankByScore(mallets.map(({ goals }) => goals), "points") : null;
  },

  highlights: totalGoals,

  cue(state, seat) {
    const score = `${state.mallets[seat].goals} – ${state.mallets[1 - seat].goals}`;
    return { mode: "play", status: score, buzzes: totalGoals(state) };
  },

  tally: createTally,

  quietTicks: ticksWithoutCall,
};

export { airHockey as game };
