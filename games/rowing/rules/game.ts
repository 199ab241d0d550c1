import {
  type Cue,
  type Game,
  ordinal,
  type Outcome,
  rankByScore,
  type Setup,
  struct,
} from "fieldhouse/rules";
import { createBot } from "./bot.ts";
import { card } from "../card.ts";
import { courseOf } from "./courses.ts";
import { type Input, LEFT } from "./input.ts";
import { placeOf } from "./race.ts";
import { createState, paddleOf, PRACTICE_SECONDS, step } from "./rules.ts";
import { type State, state } from "./state.ts";
import { tally } from "./tally.ts";
import { presets, type Tuning, tuning } from "./tuning.ts";

function outcome({ boats, ticksLeft, distance }: State, setup: Setup): Outcome | null {
  if (ticksLeft > 0) return null;
  if (!courseOf(setup)) return rankByScore([Math.round(distance)], "points");
  return rankByScore(boats.map(({ finishMs }) => finishMs > 0 ? finishMs : null), "ms");
}

/** A phone buzzes on its partner's catch, so that time can be kept by feel. */
function cue({ boats }: State, seat: number, setup: Setup): Cue {
  const course = courseOf(setup);
  if (!course) return { mode: "practice", status: "Open water", buzzes: 0 };
  const boat = boats[setup.sides[seat]];
  const paddle = paddleOf(seat);
  const progress = boat.finishMs > 0 ? "Finished" : `Gates ${boat.gates}/${course.gates.length}`;
  return {
    mode: paddle === LEFT ? "left" : "right",
    status: boats.length > 1 ? `${ordinal(placeOf(boats, boat) + 1)} · ${progress}` : progress,
    buzzes: boat.rowers[1 - paddle].strokes,
  };
}

export const rowing: Game<State, Record<never, never>, Input, Tuning> = {
  card,
  rulesVersion: 1,
  state,
  secret: struct({}),
  tuning,
  presets,
  longestSeconds: PRACTICE_SECONDS,
  instantReplaySeconds: 0,
  create: (setup) => ({ state: createState(setup), secret: {} }),
  step,
  bot: createBot,
  outcome,
  highlights: ({ boats }) => boats.filter(({ finishMs }) => finishMs > 0).length,
  cue,
  isDone: ({ boats }, seat, { sides }) => boats[sides[seat]].finishMs > 0,
  tally,
};

export { rowing as game };
