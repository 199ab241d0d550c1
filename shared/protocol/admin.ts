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
