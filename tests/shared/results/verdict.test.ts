import fc from "fast-check";
import { expect, test } from "vitest";
import { MATCH_KINDS, verdictOf } from "../../../shared/results/verdict.ts";
import { explainVerdict } from "../../../shared/results/verdict-words.ts";
import { rankByScore } from "../../../shared/sim/game.ts";

/** `teams` has each side's seats, as "stays", "leaves" or "bot". */
function verdictOn(teams, scores, more = {}) {
  const seats = teams.flatMap((team, side) =>
    team.map((who) => ({
      side,
      occupant: who === "bot" ? "easy" : "player",
      left: who === "leaves",
    }))
  );
  const outcome = rankByScore(scores, "points");
  return verdictOf({ kind: "quick", outcome, seats, irregularities: [], ...more });
}

test("a side that all its people left comes last, and the others close up", () => {
  expect(verdictOn([["leaves", "bot"], ["stays"], ["bot"]], [9, 5, 1])).toMatchObject({
    ranks: [2, 0, 1],
    overruled: true,
    seats: ["left", "lost", "won", "lost"],
  });
});

test("a teammate who stays keeps the side's real result", () => {
  expect(verdictOn([["leaves", "stays"], ["stays"]], [7, 0]))
    .toMatchObject({ ranks: [0, 1], overruled: false, seats: ["left", "won", "lost"] });
});

test.each([
  [{}, { ratings: true, boards: true }],
  [{ kind: "private" }, { ratings: false, boards: true }],
  [{ kind: "cup" }, { ratings: false, boards: false }],
  [{ irregularities: ["tuned"] }, { ratings: false, boards: false }],
  [{ irregularities: ["updated"] }, { ratings: false, boards: false }],
  [{ irregularities: ["twoSeats"] }, { ratings: false, boards: true }],
])("a match with %j counts for %j", (facts, countsFor) => {
  expect(verdictOn([["stays"], ["stays"]], [7, 0], facts).countsFor).toEqual(countsFor);
});

test("the words name who left, and say why the score does not decide it", () => {
  const labels = [{ name: "Ada" }, { name: "Bo" }];
  const words = (scores, more = {}) =>
    explainVerdict(verdictOn([["stays"], ["leaves"]], scores, more), labels);
  expect(words([7, 0])).toEqual(["Bo left the match."]);
  expect(words([0, 7], { irregularities: ["tuned"] })).toEqual([
    "Bo left the match. Leaving loses, whatever the score.",
    "Played with changed tuning, so it is not ranked.",
  ]);
});

test("in any match, a side that was left is beaten by every side that was not", () => {
  const team = fc.array(fc.constantFrom("stays", "leaves", "bot"), { minLength: 1, maxLength: 3 });
  const sides = fc.array(fc.tuple(team, fc.nat(3)), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(sides, fc.constantFrom(...MATCH_KINDS), (sides, kind) => {
      const teams = sides.map(([team]) => team);
      const { ranks } = verdictOn(teams, sides.map(([, score]) => score), { kind });
      const isLeft = (side) => teams[side].includes("leaves") && !teams[side].includes("stays");
      const lastKept = Math.max(...ranks.filter((_, side) => !isLeft(side)));
      return ranks.includes(0) && ranks.every((rank, side) => !isLeft(side) || rank > lastKept);
    }),
    { seed: 1 },
  );
});
