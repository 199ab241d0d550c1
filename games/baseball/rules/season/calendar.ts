/** How a season begins, and which games are due in it. */

import type { Fixture } from "../sheet.ts";
import { STARTERS } from "../teams/team.ts";
import { drawRound, pairingIn, winnerOf } from "./bracket.ts";
import { SCHEDULES } from "./schedule.ts";
import { HOME_SIDE, type Pairing, type Season, type Series, teamsOf } from "./season.ts";

/** The post-season's rest days let a club leave out its fifth starter. */
const POST_SEASON_STARTERS = 4;

export interface DueGame {
  clubs: Pairing;
  /** Null in the regular season. */
  series: Series | null;
}

export function openSeason(
  terms: Pick<Season, "id" | "format" | "rules" | "seed" | "club" | "custom">,
): Season {
  const totals = { regular: {}, post: {} };
  const season: Season = { ...terms, day: 0, runs: [], series: [], totals, latest: null };
  if (!isRegularSeason(season)) drawRound(season);
  return season;
}

export function isRegularSeason({ day, format }: Season): boolean {
  return day < SCHEDULES[format].length;
}

/** None, once there is a champion. */
export function gamesDue(season: Season): DueGame[] {
  if (isRegularSeason(season)) {
    return SCHEDULES[season.format][season.day].map((clubs) => ({ clubs, series: null }));
  }
  return season.series.filter((series) => winnerOf(series) === null)
    .map((series) => ({ clubs: pairingIn(series, series.games.length), series }));
}

/** The player's game of today. */
export function ownGame(season: Season): DueGame | undefined {
  return gamesDue(season).find(({ clubs }) => clubs.includes(season.club));
}

export function fixtureFor(season: Season, { clubs: [away, home], series }: DueGame): Fixture {
  const teams = teamsOf(season);
  // The rotations are staggered, or each ace would only ever meet another.
  const starter = (club: number) =>
    series
      ? series.games.length % POST_SEASON_STARTERS
      : (season.day + Math.abs(club - season.club)) % STARTERS;
  return {
    ...season.rules,
    teams: [teams[away], teams[home]],
    home: HOME_SIDE,
    starters: [starter(away), starter(home)],
  };
}
