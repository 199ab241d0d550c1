import { below, createRandom, simulate } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { baseball } from "../../rules/game.ts";
import { BASE_OUT_STATES, battedBall } from "../../rules/inspection/examples.ts";
import { choosePlay, PLAYS } from "../../rules/plays/library.ts";
import { quickGame } from "../../rules/quick-game.ts";
import { boxScore } from "../../rules/scorebook/box-score.ts";
import { addGame, noTotals, ratesOf } from "../../rules/tally.ts";
import { TEAMS } from "../../rules/teams/league.ts";
import { fixtureWith } from "./ballgame.ts";
import { refereePlay } from "./referee.ts";

const REAL_SPORT = {
  avg: [0.23, 0.265],
  obp: [0.3, 0.335],
  slg: [0.38, 0.435],
  strikeoutRate: [0.2, 0.25],
  walkRate: [0.07, 0.1],
  homeRunRate: [0.025, 0.037],
  runsPerTeamGame: [4, 5],
  doublePlaysPerTeamGame: [0.6, 1],
};

/** The games that `simulate` plays for this seed, skipped. */
function skip(games, seed, fixture = fixtureWith(), levels = ["normal", "normal"]) {
  const seeds = createRandom(seed);
  const totals = noTotals();
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const book = quickGame(fixture, below(seeds, Number.MAX_SAFE_INTEGER), { levels });
    addGame(totals, boxScore(fixture, book));
    if (book.clubs[0].runs > book.clubs[1].runs) wins++;
  }
  return { stats: ratesOf(totals), share: wins / games };
}

test("60 games played tick by tick give exactly the figures of the same games skipped", () => {
  const { stats, wins, unfinished } = simulate(baseball, { bots: ["normal", "normal"] }, 60, 1);
  expect({ stats, share: wins[0] / 60 }).toEqual(skip(60, 1));
  expect(unfinished).toBe(0);
});

test.each([1, 2, 3, 4])("500 games from seed %i look like the real sport", (seed) => {
  const { stats } = skip(500, seed);
  for (const [name, [least, most]] of Object.entries(REAL_SPORT)) {
    expect(stats[name], name).toBeGreaterThanOrEqual(least);
    expect(stats[name], name).toBeLessThanOrEqual(most);
  }
});

test.each([["normal", "easy"], ["hard", "normal"]])(
  "%s beats %s in at least 7 games of 10",
  (better, worse) => {
    expect(skip(400, 1, fixtureWith(), [better, worse]).share).toBeGreaterThanOrEqual(0.7);
    expect(skip(400, 1, fixtureWith(), [worse, better]).share).toBeLessThanOrEqual(0.3);
  },
);

/** A team with a stat of 90 throughout, visiting its twin with 10. */
function twins(group, stat) {
  const teams = [90, 10].map((rating) => (
    { ...TEAMS[0], [group]: TEAMS[0][group].map((player) => ({ ...player, [stat]: rating })) }
  ));
  return fixtureWith({ teams });
}

test.each([
  ["batters", "contact"],
  ["batters", "power"],
  ["batters", "speed"],
  ["batters", "fielding"],
  ["pitchers", "velocity"],
  ["pitchers", "control"],
  ["pitchers", "movement"],
])("a team beats its twin when its %s have more %s", (group, stat) => {
  expect(skip(600, 1, twins(group, stat)).share).toBeGreaterThan(0.55);
});

test("a starter with more stamina gets more outs", () => {
  const fixture = twins("pitchers", "stamina");
  const outs = [0, 0];
  for (let seed = 0; seed < 50; seed++) {
    boxScore(fixture, quickGame(fixture, seed))
      .forEach(({ pitching }, side) => outs[side] += pitching[0].outs);
  }
  expect(outs[0]).toBeGreaterThan(2 * outs[1]);
});

test("10,000 balls in play, over all 24 states, are each seen as called, and use every play", () => {
  const random = createRandom(1);
  const unseen = new Set(PLAYS);
  const faults = [];
  for (let inPlay = 0; inPlay < 10_000;) {
    const plan = choosePlay(battedBall(random, inPlay % BASE_OUT_STATES), 1, random);
    unseen.delete(plan.play);
    faults.push(...refereePlay(plan).map((fault) => `ball ${inPlay}, ${plan.play.name}: ${fault}`));
    if (plan.play.credit !== "foul") inPlay++;
  }
  expect(faults).toEqual([]);
  expect([...unseen].map(({ name }) => name)).toEqual([]);
});
