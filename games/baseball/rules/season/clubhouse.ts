/** What the pages and `/api/games/baseball` say to each other. */

import type { Book } from "../scorebook/book.ts";
import type { Fixture } from "../sheet.ts";
import type { Team } from "../teams/team.ts";
import type { Format, Rules, Season } from "./season.ts";

/** With each season's game in progress and result, these fit a player's 32 documents. */
export const MOST_TEAMS = 10;
export const MOST_SEASONS = 5;
/** In one request, so that nobody's long skip keeps others waiting. */
export const MOST_SKIPPED = 18;

/** No club of the league has such an id. */
export const CUSTOM_PREFIX = "custom-";

export const PAGES = "/games/baseball";
export const CLUBHOUSE_PAGE = `${PAGES}/clubhouse`;

export function seasonPage(id: string): string {
  return `${PAGES}/season?id=${id}`;
}

/** Names one game: that of a season on one day, or a single game, whose day is 0. */
export function ticketFor({ id, day }: { id: string; day: number }): string {
  return `${id}.${day}`;
}

export interface SingleGame {
  id: string;
  day: 0;
  fixture: Fixture;
  /** The player's. */
  side: number;
}

/** Teams are given by id: a club's, or that of one of the player's own. */
export interface NewSingleGame {
  team: string;
  opponent: string;
  atHome: boolean;
  rules: Rules;
}

export interface NewSeason {
  team: string;
  /** The club that makes way, if `team` is the player's own. The league's last, unless given. */
  replaces?: string;
  format: Format;
  rules: Rules;
}

export interface Skip {
  /** `Season.day` as the page has it. If the season has moved on since, nothing is skipped. */
  day: number;
  games: number;
}

export interface SeasonView {
  season: Season;
  /** The player's game of today, if it has been started. */
  book: Book | null;
}

export interface Clubhouse {
  teams: Team[];
  /** The one played last comes first. */
  seasons: SeasonView[];
  single: { game: SingleGame; book: Book | null } | null;
}
