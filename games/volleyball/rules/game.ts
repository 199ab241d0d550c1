import { type Game, median, percentile, rankByScore, type Tally } from "fieldhouse/rules";
import { createBot } from "./bot.ts";
import { card } from "../card.ts";
import { courtOf } from "./court.ts";
import type { Input } from "./input.ts";
import { createState, step } from "./rally.ts";
import { type Secret, secretLayout, type State, stateLayout } from "./state.ts";
import { presets, type Tuning, tuningTable } from "./tuning.ts";

function pointsPlayed({ scores }: State): number {
  return scores[0] + scores[1];
}

function tally(): Tally<State> {
  const rallies: number[] = [];
  const shots = { serve: 0, lob: 0, dig: 0, set: 0, smash: 0, head: 0 };
  let knocks = 0;
  return {
    watch({ phase, phaseTicks, crossings, ball }) {
      if (phase === "point" && phaseTicks === 0) rallies.push(crossings);
      if (ball.knocks !== knocks && ball.last in shots) shots[ball.last as keyof typeof shots]++;
      knocks = ball.knocks;
    },
    finish() {
      knocks = 0;
    },
    report: () => ({
      medianRallyCrossings: median(rallies),
      longestRallyCrossings: percentile(rallies, 1),
      shots,
    }),
  };
}

export const volleyball: Game<State, Secret, Input, Tuning> = {
  card,
  rulesVersion: 1,
  state: stateLayout,
  secret: secretLayout,
  tuning: tuningTable,
  presets,
  longestSeconds: 900,
  instantReplaySeconds: 2,

  create: (setup, tuning, random) => ({
    state: createState(setup, courtOf(setup, tuning), random),
    secret: { random },
  }),
  step,
  bot: createBot,
  outcome: ({ phase, scores }) => phase === "over" ? rankByScore([...scores], "points") : null,
  highlights: pointsPlayed,
  cue(state, seat, setup) {
    const side = setup.sides[seat];
    const score = `${state.scores[side]} – ${state.scores[1 - side]}`;
    const serving = state.phase === "serve" && state.server === seat;
    return {
      mode: "play",
      status: serving ? `${score} · Your serve` : score,
      buzzes: state.players[seat].hits + pointsPlayed(state),
    };
  },
  tally,
};

export { volleyball as game };
