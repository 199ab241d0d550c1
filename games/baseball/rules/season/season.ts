/** A season as it is stored. A club is its index in `TEAMS`; the rest is worked out from here. */

import type { Book } from "../scorebook/book.ts";
import { TEAMS } from "../teams/league.ts";
import type { Team } from "../teams/team.ts";
import type { Totals } from "./totals.ts";

/** `wildCard` has no regular season. */
export const FORMATS = ["short", "full", "wildCard"] as const;
export type Format = typeof FORMATS[number];

export const INNINGS = [3, 6, 9] as const;

export interface Rules {
  innings: typeof INNINGS[number];
  designatedHitter: boolean;
}

/** The visitors are side 0. */
export type Pairing = [away: number, home: number];
export const HOME_SIDE = 1;

export interface Series {
  /** An index into `ROUNDS`. */
  round: number;
  /** The better seed first. */
  clubs: [number, number];
  /** The runs of each game, in the order of `clubs`. */
  games: [number, number][];
}

export interface Season {
  id: string;
  format: Format;
  rules: Rules;
  seed: number;
  /** The player's club. */
  club: number;
  /** A team of the player's own that stands in for that club, as it was on the first day. */
  custom: Team | null;
  /** How many days have been played, in the regular season and after it. */
  day: number;
  /** By day of the regular season, then by club. */
  runs: number[][];
  /** The post-season so far. */
  series: Series[];
  totals: { regular: Totals; post: Totals };
  /** The player's latest game. */
  latest: { clubs: Pairing; book: Book } | null;
}

/** By club. */
export function teamsOf({ club, custom }: Season): readonly Team[] {
  return custom ? TEAMS.with(club, custom) : TEAMS;
}
