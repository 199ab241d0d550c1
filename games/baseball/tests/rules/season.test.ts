import { mix } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { firstBook } from "../../rules/scorebook/scoring.ts";
import { quickGame } from "../../rules/quick-game.ts";
import { advance } from "../../rules/season/advance.ts";
import {
  championOf,
  isInContention,
  pairingIn,
  seedsOf,
  winnerOf,
  winsIn,
} from "../../rules/season/bracket.ts";
import { fixtureFor, gamesDue, openSeason, ownGame } from "../../rules/season/calendar.ts";
import { inningsPitched, leaderboards, slugging, thousandths } from "../../rules/season/leaders.ts";
import { DIVISIONS, opponentIn, scheduleOf, SCHEDULES } from "../../rules/season/schedule.ts";
import { standingOf, standings } from "../../rules/season/standings.ts";
import { linesOf } from "../../rules/season/totals.ts";
import { BATTER_STATS, PITCHER_STATS } from "../../rules/teams/team.ts";
import { TEAMS } from "../../rules/teams/league.ts";

const CLUBS = [...TEAMS.keys()];
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function begin(format, terms = {}) {
  const rules = { innings: 3, designatedHitter: false };
  return openSeason({ id: "s", format, rules, seed: 1, club: 5, custom: null, ...terms });
}

function skip(season, games, book = null) {
  return advance({ season, games, book });
}

function teamRated(rating) {
  const rate = (players, stats) =>
    players.map((player) => ({
      ...player,
      ...Object.fromEntries(stats.map((stat) => [stat, rating])),
    }));
  const { batters, pitchers } = TEAMS[0];
  return {
    ...TEAMS[0],
    id: "custom-a",
    batters: rate(batters, BATTER_STATS),
    pitchers: rate(pitchers, PITCHER_STATS),
  };
}

const finished = skip(begin("short"), 99);

test.each([["short", 15, [7, 8]], ["full", 162, [81]]])(
  "in a %s season each club plays once a day, meets every other, and has half its games at home",
  (format, days, homeGames) => {
    expect(SCHEDULES[format]).toHaveLength(days);
    for (const day of SCHEDULES[format]) expect(day.flat().sort((a, b) => a - b)).toEqual(CLUBS);
    for (const club of CLUBS) {
      const games = scheduleOf(format, club);
      expect(new Set(games.map((clubs) => opponentIn(clubs, club))).size).toBe(15);
      expect(homeGames).toContain(games.filter(([, home]) => home === club).length);
    }
  },
);

test("the schedules, which stored scores are read against, have not changed", () => {
  const clubs = [SCHEDULES.short, SCHEDULES.full].flat(3);
  expect(clubs.reduce((hash, club) => mix(hash, club), 0)).toMatchInlineSnapshot(`1519819612`);
});

test("standings go by wins and then run difference, and count streaks", () => {
  const season = begin("short");
  // Club 0 wins twice by one, and every other game goes to the higher number by that number.
  season.runs = [0, 1].map(() => CLUBS.map((club) => club || 16));
  season.runs.push([...CLUBS]);
  expect(standingOf(season, 0)).toMatchObject({ wins: 2, losses: 1, streak: -1 });
  expect(standingOf(season, 15)).toMatchObject({ wins: 2, losses: 1, streak: 2, difference: 26 });
  for (const table of standings(finished)) {
    const merit = table.map(({ wins, difference }) => 1000 * wins + difference);
    expect(merit).toEqual(merit.toSorted((a, b) => b - a));
  }
});

test("a skip stops at the post-season, and the standings and players' totals balance", () => {
  expect(finished.runs).toHaveLength(15);
  expect(championOf(finished)).toBeNull();
  const { regular } = finished.totals;
  const total = (craft, stat, club) =>
    sum(
      linesOf(regular, craft).filter((row) => club === undefined || row.club === club).map((
        { line },
      ) => line[stat]),
    );
  for (const { club, wins, losses } of standings(finished).flat()) {
    expect(wins + losses).toBe(15);
    expect([total("pitching", "wins", club), total("pitching", "losses", club)]).toEqual([
      wins,
      losses,
    ]);
    expect(total("batting", "runs", club)).toBe(sum(finished.runs.map((runs) => runs[club])));
  }
  for (const stat of ["hits", "strikeouts"]) {
    expect(total("batting", stat)).toBe(total("pitching", stat));
  }
});

test("skipping in steps gives the same season as skipping at once, and leaves the old one be", () => {
  const opening = begin("short");
  expect(skip(skip(opening, 2), 1)).toEqual(skip(opening, 3));
  expect(opening).toEqual(begin("short"));
  expect(skip(begin("short", { seed: 2 }), 1).runs).not.toEqual(skip(opening, 1).runs);
});

test("the top three of each division play three rounds for the title", () => {
  const season = skip(finished, 99);
  const seeds = standings(season).map((table) => table.slice(0, 3).map(({ club }) => club));
  const winners = season.series.map(winnerOf);
  expect(season.series.slice(0, 4).map(({ clubs }) => clubs)).toEqual([
    ...seeds.map((clubs) => clubs.slice(1)),
    ...seeds.map(([first], division) => [first, winners[division]]),
  ]);
  const final = season.series[4];
  expect(final.clubs.toSorted()).toEqual(winners.slice(2, 4).sort());
  const [host, guest] = pairingIn(final, 0).reverse().map((club) => standingOf(season, club).wins);
  expect(host).toBeGreaterThanOrEqual(guest);
  expect(season.series.map((series) => Math.max(...winsIn(series)))).toEqual([2, 2, 3, 3, 4]);
  expect(championOf(season)).toBe(winners[4]);
  expect(gamesDue(season)).toEqual([]);
  expect(skip(season, 1)).toEqual(season);
  expect(season.totals.regular).toEqual(finished.totals.regular);
});

test("any club can enter as the last wild card, and starts away from home", () => {
  for (const club of CLUBS) {
    const season = begin("wildCard", { club });
    const division = DIVISIONS.findIndex(({ clubs }) => clubs.includes(club));
    expect(seedsOf(season)[division][2]).toBe(club);
    expect(new Set(seedsOf(season).flat()).size).toBe(6);
    expect(ownGame(season).clubs[0]).toBe(club);
  }
});

test("a great team always has a game to play, through its bye and up to the title", () => {
  let season = skip(begin("short", { custom: teamRated(99) }), 15);
  expect(ownGame(season).series.round).toBe(1);
  while (ownGame(season)) season = skip(season, 1);
  expect(championOf(season)).toBe(season.club);
});

test("a poor team goes out, and the rest of the post-season can be followed by the day", () => {
  let season = begin("wildCard", { custom: teamRated(1) });
  while (ownGame(season)) season = skip(season, 1);
  expect([isInContention(season), championOf(season)]).toEqual([false, null]);
  expect(skip(season, 1).day).toBe(season.day + 1);
  expect(championOf(skip(season, 99))).not.toBeNull();
});

test("a played game counts as it was played, a begun one is finished, and a tie is replayed", () => {
  const season = begin("short");
  const fixture = fixtureFor(season, ownGame(season));
  const [away, home] = ownGame(season).clubs;
  const played = quickGame(fixture, 7);
  expect(skip(season, 1, played).latest.book).toEqual(played);

  const begun = firstBook(fixture);
  begun.clubs[0].runs = 50;
  const [first, second] = skip(season, 2, begun).runs;
  expect(first[away]).toBeGreaterThanOrEqual(50);
  expect(Math.max(...second, ...first.toSpliced(away, 1))).toBeLessThan(50);

  played.clubs[0].runs = played.clubs[1].runs;
  const [replayed] = skip(season, 1, played).runs;
  expect(replayed[away]).not.toBe(replayed[home]);
});

test("all five starters take their turns", () => {
  const starters = [0, 1, 2, 3, 4, 5].map((day) => {
    const season = { ...begin("full"), day };
    const game = ownGame(season);
    return fixtureFor(season, game).starters[game.clubs.indexOf(season.club)];
  });
  expect(starters).toEqual([0, 1, 2, 3, 4, 0]);
});

test("only regulars lead in a rate, and the lowest earned run average is the best", () => {
  const totals = {
    3: {
      games: 10,
      batting: { 0: [31, 30, 9], 1: [30, 30, 20, 0, 0, 4], 2: [40, 40, 13] },
      pitching: { 12: [30, 0, 0, 5], 13: [29, 0, 0, 0], 14: [54, 2, 0, 3] },
    },
  };
  const shown = leaderboards(totals, 9).map(({ leaders }) =>
    leaders.map(({ player, figure }) => `${player}: ${figure}`)
  );
  expect(shown).toEqual([
    ["2: .325", "0: .300"],
    ["1: 4"],
    [],
    ["14: 1.50", "12: 4.50"],
    ["14: 2"],
    [],
  ]);
});

test("figures are written as the sport writes them", () => {
  const line = { atBats: 10, hits: 4, doubles: 1, triples: 1, homeRuns: 1 };
  expect([thousandths(slugging(line)), inningsPitched(20)]).toEqual(["1.000", "6.2"]);
});
