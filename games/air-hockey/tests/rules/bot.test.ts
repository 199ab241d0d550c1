import { playScripted, REACTION_TICKS, winsOf } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { airHockey } from "../../rules/game.ts";
import { createNewcomer } from "./newcomer.ts";

function winsAgainst(level, matches, script) {
  return winsOf(playScripted(airHockey, { bots: ["idle", level] }, script, matches));
}

test("a newcomer beats the easy bot in most matches, and the hard bot in few", () => {
  const newcomer = ({ seat, random }) => createNewcomer(seat, random);
  expect(winsAgainst("easy", 20, newcomer)).toBeGreaterThanOrEqual(16);
  expect(winsAgainst("hard", 10, newcomer)).toBeLessThanOrEqual(2);
});

test.each([[5, 1], [10, 2], [30, 6], [20, 20], [25, 20], [30, 15]])(
  "holding for %d ticks and resting for %d, without looking, loses to the normal bot",
  (down, up) => {
    const decide = ({ tick }) => ({ shoot: tick % (down + up) < down });
    expect(winsAgainst("normal", 5, () => ({ reactionTicks: 0, decide }))).toBeLessThanOrEqual(1);
  },
);

test("the best rhythms win only about half their matches with the easy bot, so looking pays", () => {
  const wins = [[20, 20], [25, 20], [30, 30]].map(([down, up]) => {
    const decide = ({ tick }) => ({ shoot: tick % (down + up) < down });
    return winsAgainst("easy", 10, () => ({ reactionTicks: 0, decide }));
  });
  expect(wins.reduce((sum, each) => sum + each)).toBeLessThanOrEqual(18);
});

test.each([
  ["the puck is in their half", ({ puck }, tick) => puck.y < 0 && tick % 60 > 1],
  ["the rival is shooting", ({ mallets }) => mallets[1].shotTicks > 0],
])("holding whenever %s loses to the normal bot", (_, holds) => {
  const decide = ({ state, tick }) => ({ shoot: holds(state, tick) });
  const script = () => ({ reactionTicks: REACTION_TICKS, decide });
  expect(winsAgainst("normal", 5, script)).toBeLessThanOrEqual(1);
});
