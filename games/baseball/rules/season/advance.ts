/** Plays a season's days. A day costs tens of milliseconds, so the server does it in a worker. */

import { below, createRandom, type Random } from "fieldhouse/rules";
import { quickGame } from "../quick-game.ts";
import type { Book } from "../scorebook/book.ts";
import { boxScore } from "../scorebook/box-score.ts";
import type { Fixture } from "../sheet.ts";
import { drawRound, isInContention } from "./bracket.ts";
import { fixtureFor, gamesDue, isRegularSeason, ownGame } from "./calendar.ts";
import type { Season } from "./season.ts";
import { addGame } from "./totals.ts";

const SEEDS = 0x1_0000_0000;

export interface Advance {
  season: Season;
  games: number;
  /** The player's game of today, if it has been started. It may be over. */
  book: Book | null;
}

/** A tie does not count, and the game is played again. */
function decide(fixture: Fixture, resume: Book | undefined, dice: Random): Book {
  const book = quickGame({ ...fixture, resume }, below(dice, SEEDS));
  return book.clubs[0].runs === book.clubs[1].runs ? decide(fixture, undefined, dice) : book;
}

function playDay(season: Season, started: Book | null): void {
  const dice = createRandom(season.seed, season.day);
  const runs: number[] = [];
  for (const game of gamesDue(season)) {
    const { clubs, series } = game;
    const isOwn = clubs.includes(season.club);
    const fixture = fixtureFor(season, game);
    const book = decide(fixture, isOwn && started ? started : undefined, dice);
    const box = boxScore(fixture, book);
    clubs.forEach((club, side) => {
      runs[club] = box[side].runs;
      addGame(season.totals[series ? "post" : "regular"], club, box[side]);
    });
    series?.games.push([runs[series.clubs[0]], runs[series.clubs[1]]]);
    if (isOwn) season.latest = { clubs, book };
  }
  if (isRegularSeason(season)) season.runs.push(runs);
  season.day++;
  if (!isRegularSeason(season)) drawRound(season);
}

/**
 * The season after that many of the player's games, or days once their club is out. It stops at
 * the end of the regular season, and goes through the days on which their club only waits.
 */
export function advance({ season: before, games, book }: Advance): Season {
  const season: Season = JSON.parse(JSON.stringify(before));
  const goesOn = () => gamesDue(season).length > 0;
  for (let game = 0; game < games && goesOn(); game++) {
    playDay(season, game === 0 ? book : null);
    while (goesOn() && !ownGame(season) && isInContention(season)) playDay(season, null);
    if (isRegularSeason(before) && !isRegularSeason(season)) break;
  }
  return season;
}
