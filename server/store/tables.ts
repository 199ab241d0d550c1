/**
 * The tables as the migrations leave them. Only what both databases treat alike is stored: text,
 * numbers and bytes. Times are epoch ms, flags are 0 or 1, and structures are JSON text.
 */

import type { Generated, Kysely } from "kysely";
import type { Discount } from "../../shared/results/discounts.ts";
import type { MatchKind, Occupant, Verdict } from "../../shared/results/verdict.ts";

export type Flag = 0 | 1;

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}

export interface Tables {
  schema: { version: number; checkedAt: number };
  /** Secrets that all servers share, and that no client is ever sent. */
  serverKeys: { name: string; value: string };
  players: {
    /** Given out in order and never reused, so it tells equal names apart. */
    number: Generated<number>;
    id: string;
    name: string;
    character: string;
    settings: string;
    createdAt: number;
    matchCount: Generated<number>;
    bannedAt: number | null;
  };
  devices: { secretHash: string; playerId: string };
  transfers: { playerId: string; tokenHash: string; expiresAt: number };
  documents: { playerId: string; game: string; key: string; body: string; updatedAt: number };
  matches: {
    id: string;
    game: string;
    kind: MatchKind;
    listed: Flag;
    tuned: Flag;
    /** Null from a server that writes format 4, for which `tuned` is all that is known. */
    irregularities: string | null;
    options: string;
    outcome: string;
    ticks: number;
    startedAt: number;
  };
  /** Holds no person's name: that is looked up when shown, so renaming and deleting reach it. */
  seats: {
    matchId: string;
    seat: number;
    side: number;
    playerId: string | null;
    occupant: Occupant;
    /** Copied from the match, so that a player's history comes from one index. */
    game: string;
    endedAt: number;
    verdict: Verdict;
    ratingBefore: number | null;
    ratingAfter: number | null;
    discount: Discount | null;
    /** Whether a rival was a newcomer from the same network. Nothing else is kept of addresses. */
    metNewNeighbour: Flag;
    best: Flag;
  };
  ratings: {
    playerId: string;
    game: string;
    mu: number;
    sigma: number;
    matches: number;
    wins: number;
  };
  /** Each player's line on each leaderboard, kept up to date as results come in. */
  standings: {
    playerId: string;
    game: string;
    /** `RATING_BOARD`, or a `boardKey`. */
    board: string;
    withBots: Flag;
    period: string;
    /** Higher is better: a rating, points, or milliseconds negated. */
    merit: number;
    /** For a rating: what it was when the period began. */
    opening: number | null;
    /** For a score: the run that made it, which crewmates share. */
    matchId: string | null;
    side: number | null;
    achievedAt: number;
  };
}

/** What an operation queries. For a write, it is the transaction of the whole batch. */
export type Db = Kysely<Tables>;
