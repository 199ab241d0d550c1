/** How a device gets into a room: the bodies of the HTTP calls that come before the socket. */

import type { Options } from "../sim/card.ts";
import type { BotLevel } from "../sim/game.ts";
import type { Role } from "./party-view.ts";

/** `POST /api/rooms` */
export interface NewRoom {
  game: string;
  /** Play bots at once, instead of waiting in a lobby. */
  startAtOnce?: boolean;
  botLevel?: BotLevel;
  options?: Options;
  tuning?: Record<string, unknown>;
  /** A ticket from the game's own pages, such as one for the next match of a season. */
  fixture?: string;
  /** For a load test: store no player, result or replay of this room. */
  forgetful?: boolean;
}

/** `POST /api/rooms/<code>/seats` */
export interface SeatRequest {
  version: string;
  /** That of the page's list of games. */
  edition?: string;
  /** The tab's own secret, by which it reclaims its place. */
  deviceKey: string;
  /** With none, or `handheld`, a player has their former role, or is asked which they want. */
  role?: Role | "handheld";
  screenId?: number;
  /** Set when a page reconnects by itself, so that it takes no place from another tab. */
  resuming?: boolean;
}

/** `POST /api/queues/<game>/seats` */
export interface QueueRequest {
  version: string;
  /** That of the page's list of games. */
  edition?: string;
  /** People a side. */
  perSide: 1 | 2;
  /** Set by a page that comes back by itself, so that it keeps the time that it has waited. */
  returning?: boolean;
}

/** An item of `GET /api/rooms`. */
export interface ListedRoom {
  code: string;
  game: string;
  host: string;
  people: number;
  playing: boolean;
}
