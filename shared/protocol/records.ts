/** What the server tells the leaderboard and profile pages. Times are epoch ms. */

import type { Character } from "../art/character.ts";
import type { Irregularity, MatchKind, Occupant, Verdict } from "../results/verdict.ts";
import type { Options } from "../sim/card.ts";
import type { Outcome } from "../sim/game.ts";

/** Every game has this board besides those on its card, so no card may use the id. */
export const RATING_BOARD = "rating";

/** Days and weeks are those of UTC, and weeks start on Monday. */
export const PERIODS = ["day", "week", "all"] as const;
export type Period = typeof PERIODS[number];

/** Finding a place means counting every entry above it, so the count stops here. */
export const DEEPEST_RANK = 2000;
export const MATCHES_PER_PAGE = 20;
export const TRANSFER_MINUTES = 10;

export interface PublicPlayer {
  id: string;
  /** Unique on this server, and not the player's to choose: it tells equal names apart. */
  number: number;
  name: string;
  character: Character;
}

export interface Participant {
  occupant: Occupant;
  /** Null for guests and bots, and for a player who has deleted their data. */
  player: PublicPlayer | null;
  /** Only for someone who left the match. */
  left?: true;
}

export interface Entry {
  /** From 1; equal values share one. Null below `DEEPEST_RANK`. */
  rank: number | null;
  crew: Participant[];
  /** A rating, or a score in the board's unit. */
  value: number;
  /** How far a rating has moved in the period. */
  change: number | null;
  /** The id of the replay of a score. */
  replay: string | null;
  achievedAt: number;
}

export interface Leaderboard {
  entries: Entry[];
  /** The caller's own best, wherever it stands. */
  own: Entry | null;
  /** The edition that these are from, and the one that is played for today. They count from 1. */
  edition: number;
  latestEdition: number;
}

export interface PlayedMatch {
  game: string;
  kind: MatchKind;
  tuned: boolean;
  /** Why it was kept from ratings or boards. */
  irregularities: Irregularity[];
  options: Options;
  outcome: Outcome;
  /** Who played for each side. */
  sides: Participant[][];
  side: number;
  verdict: Verdict;
  /** Whether someone's leaving has overruled the places in `outcome`. */
  overruled: boolean;
  rating: { before: number; after: number } | null;
  /** Whether it was a personal best at the time. */
  best: boolean;
  /** Null where the caller may not see it. */
  replay: string | null;
  endedAt: number;
}

export interface GameRating {
  game: string;
  matches: number;
  wins: number;
  /** The rating before the latest rated matches, and after each of them. The last is today's. */
  trend: number[];
}

export interface PersonalBest {
  game: string;
  board: string;
  edition: number;
  withBots: boolean;
  value: number;
  replay: string;
}

export interface Career {
  player: PublicPlayer;
  /** Whether it is the caller's. */
  own: boolean;
  joinedAt: number;
  matchCount: number;
  ratings: GameRating[];
  /** For each board, its latest edition comes first. */
  bests: PersonalBest[];
  /** The first page, newest first. */
  matches: PlayedMatch[];
}

export interface TransferOffer {
  /** Whom the link would make this device. */
  incoming: PublicPlayer;
  /** Who this device is now, if that is someone else who has played. */
  replaced: PublicPlayer | null;
}
