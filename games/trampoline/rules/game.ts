import type { Cue, Game } from "fieldhouse/rules";
import { createBot } from "./bot.ts";
import { card } from "../card.ts";
import type { Input } from "./input.ts";
import { createShow, outcomeOf, SHOW_SECONDS, stepShow } from "./show.ts";
import { isOver, type Secret, secretLayout, type State, stateLayout } from "./state.ts";
import { createTally } from "./tally.ts";
import { presets, type Tuning, tuning } from "./tuning.ts";

function cue(state: State, seat: number): Cue {
  const act = state.acts[seat];
  const { launches, dances, misses, knocks } = act.counts;
  const cheering = isOver(act) && !state.acts.every(isOver);
  return {
    mode: cheering ? "cheer" : act.performer.phase === "dancing" ? "dance" : "bounce",
    status: `${act.score} points`,
    buzzes: launches + dances + misses + knocks + Number(isOver(act)),
  };
}

export const trampoline: Game<State, Secret, Input, Tuning> = {
  card,
  rulesVersion: 1,
  state: stateLayout,
  secret: secretLayout,
  tuning,
  presets,
  longestSeconds: SHOW_SECONDS + 10,
  instantReplaySeconds: 0,
  seatsApart: true,
  create: createShow,
  step: stepShow,
  bot: createBot,
  outcome: outcomeOf,
  highlights: ({ acts }) => acts.reduce((count, act) => count + act.counts.dances, 0),
  cue,
  isDone: ({ acts }, seat) => isOver(acts[seat]),
  tally: createTally,
};

export { trampoline as game };
