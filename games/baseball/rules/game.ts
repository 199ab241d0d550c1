import { type Game, rankByScore } from "fieldhouse/rules";
import { anonymousSheet } from "./anonymous.ts";
import { createBot } from "./bots/bot.ts";
import { card } from "../card.ts";
import { cue } from "./commentary.ts";
import type { Input } from "./input.ts";
import { commands } from "./match/orders.ts";
import { CELEBRATION_TICKS, create, step } from "./match/step.ts";
import { boxScore } from "./scorebook/box-score.ts";
import { fixtureOf } from "./sheet.ts";
import { acceptsSheet } from "./sheet-schema.ts";
import { type Secret, secretLayout, type State, stateLayout } from "./state.ts";
import { addGame, noTotals, ratesOf } from "./tally.ts";
import { presets, type Tuning, tuning } from "./tuning.ts";

export const baseball: Game<State, Secret, Input, Tuning> = {
  card,
  rulesVersion: 1,
  state: stateLayout,
  secret: secretLayout,
  tuning,
  presets,
  commands,
  longestSeconds: 2 * 60 * 60,
  instantReplaySeconds: 0,
  create,
  step,
  bot: createBot,
  outcome: ({ phase, timer, book }) =>
    phase === "over" && timer >= CELEBRATION_TICKS
      ? rankByScore(book.clubs.map(({ runs }) => runs), "points")
      : null,
  highlights: (state) => state.highlights,
  cue,
  tally() {
    const totals = noTotals();
    return {
      finish: ({ book }, setup) => addGame(totals, boxScore(fixtureOf(setup), book)),
      report: () => ratesOf(totals),
    };
  },
  acceptsSheet,
  anonymousSheet,
};

export { baseball as game };
