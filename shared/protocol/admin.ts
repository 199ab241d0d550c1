/** What the server tells the admin page. Times are epoch ms. */

import type { PhaseView } from "./party-view.ts";
import type { PublicPlayer } from "./records.ts";

export interface RoomSummary {
  code: string;
  game: string;
  phase: PhaseView["name"];
  listed: boolean;
  /** `playerId` is null for a guest. */
  people: { name: string; playerId: string | null }[];
  devices: number;
}

/** `GET /admin/rooms`: the busiest of `total` rooms. */
export interface RoomList {
  rooms: RoomSummary[];
  total: number;
}

export interface PostedScore {
  game: string;
  board: string;
  edition: number;
  value: number;
  /** Also the id of its replay. */
  matchId: string;
  achievedAt: number;
}

/** An item of `GET /admin/players`. */
export interface PlayerFile {
  player: PublicPlayer;
  matchCount: number;
  banned: boolean;
  /** Their latest that stand on a leaderboard. */
  scores: PostedScore[];
}

export const STORAGE_KINDS = ["replays", "documents", "results", "players"] as const;
export type StorageKind = typeof STORAGE_KINDS[number];

export interface StoragePart {
  kind: StorageKind;
  count: number;
  /** Estimated from a sample. */
  bytes: number;
}

/** `GET /admin/storage`. */
export interface StorageReport {
  usedBytes: number;
  /** Null with PostgreSQL, whose disk cannot be seen. */
  freeBytes: number | null;
  parts: StoragePart[];
  /** Over the last week, or since the server started. Null in its first minute. */
  growth: { bytesPerDay: number; since: number } | null;
  /** Null unless the database is growing into free space that is known. */
  daysLeft: number | null;
}
