import { DIVISIONS, opponentIn, scheduleOf } from "./schedule.ts";
import type { Season } from "./season.ts";

export interface Standing {
  club: number;
  wins: number;
  losses: number;
  /** Runs scored, less runs allowed. */
  difference: number;
  /** Wins in a row, or losses in a row as a negative number. */
  streak: number;
}

export function standingOf(season: Season, club: number): Standing {
  const standing = { club, wins: 0, losses: 0, difference: 0, streak: 0 };
  const schedule = scheduleOf(season.format, club);
  season.runs.forEach((runs, day) => {
    const margin = runs[club] - runs[opponentIn(schedule[day], club)];
    const result = Math.sign(margin);
    standing[margin > 0 ? "wins" : "losses"]++;
    standing.difference += margin;
    standing.streak = result + (Math.sign(standing.streak) === result ? standing.streak : 0);
  });
  return standing;
}

/** Best first: by wins, then run difference, then the league's own order. */
export function rank(season: Season, clubs: readonly number[]): Standing[] {
  return clubs.map((club) => standingOf(season, club))
    .sort((a, b) => b.wins - a.wins || b.difference - a.difference || a.club - b.club);
}

/** A table for each of `DIVISIONS`. */
export function standings(season: Season): Standing[][] {
  return DIVISIONS.map(({ clubs }) => rank(season, clubs));
}
