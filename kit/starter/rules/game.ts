import { counted, type Game, rankByScore, struct } from "fieldhouse/rules";
import { card, type Input } from "../card.ts";
import { bot } from "./bot.ts";
import { newBout, step } from "./bout.ts";
import { layout, type State, type Tuning, tuning } from "./state.ts";

export const game: Game<State, unknown, Input, Tuning> = {
  card,
  // Raise it whenever play changes, so that older replays are known to be approximate.
  rulesVersion: 1,
  state: layout,
  secret: struct({}),
  tuning,
  presets: [
    { name: "Ice", values: { grip: 1 } },
    { name: "Cannonballs", values: { barge: 10 } },
  ],
  longestSeconds: 900,
  instantReplaySeconds: 0,

  create: ({ sides }) => ({
    state: newBout(sides.map(() => ({ wins: 0, barges: 0, bumps: 0 }))),
    secret: {},
  }),
  step,
  bot,
  outcome: ({ over, wrestlers }) =>
    over ? rankByScore(wrestlers.map(({ wins }) => wins), "points") : null,
  highlights: ({ wrestlers }) => wrestlers.reduce((bouts, { wins }) => bouts + wins, 0),
  cue({ wrestlers }, seat) {
    const { wins, bumps } = wrestlers[seat];
    return {
      mode: "play",
      status: `${counted(wins, "bout", "bouts")} won`,
      buzzes: bumps,
    };
  },
};
