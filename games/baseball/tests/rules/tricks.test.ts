import { playScripted } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { baseball } from "../../rules/game.ts";
import { BEST_QUALITY, flickAt } from "../../rules/input.ts";
import { pitchesThrown } from "../../rules/scorebook/scoring.ts";

const GAMES = 8;

/** `bat` and `pitch` give the input for each job. */
const player = (bat, pitch) => () => ({
  reactionTicks: 0,
  decide({ tick, state }) {
    if (state.book.batting === 0) return { ready: true, ...bat(state, tick) };
    const throwing = state.phase === "ready" && !state.thrown;
    const flick = throwing ? flickAt(tick) : 0;
    return { ready: true, flick, quality: BEST_QUALITY, ...pitch(state) };
  },
});

/** The runs that a side scores in a game, on average. */
function runsOf(side, level, script) {
  const contest = { bots: ["idle", level], options: { away: "otters", home: "otters" } };
  const games = playScripted(baseball, contest, script, GAMES);
  return games.reduce((sum, game) => sum + game.outcome().scores[side], 0) / GAMES;
}

const mixed = ({ book }) => ({ slot: pitchesThrown(book) % 2 });
const blindSwing = ({ phase, timer }, tick) =>
  phase === "pitch" && timer === 18 ? { flick: flickAt(tick), aimY: 1 } : {};

test.each([
  ["never swinging", () => ({})],
  ["always bunting", () => ({ hold: true })],
  ["swinging at everything on one beat", blindSwing],
])("%s scores less than half the usual runs off the hard bot", (_, bat) => {
  expect(runsOf(0, "hard", player(bat, mixed))).toBeLessThan(2);
});

test("throwing one pitch all day gives up far more runs than changing it", () => {
  const allowed = (pitch) => runsOf(1, "normal", player(() => ({}), pitch));
  expect(allowed(() => ({ slot: 1 }))).toBeGreaterThan(1.3 * allowed(mixed));
});
