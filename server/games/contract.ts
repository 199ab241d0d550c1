/** What a game may add on the server, beyond its rules. Every part is optional. */

import type { Router } from "express";
import type { Options } from "../../shared/sim/card.ts";
import type { Setup } from "../../shared/sim/game.ts";
import type { World } from "../../shared/sim/simulation.ts";
import type { StoredDocument } from "../players/document-queries.ts";
import type { PlayerDirectory } from "../players/players.ts";
import type { SceneHost } from "../scenes/host.ts";
import type { Store } from "../store/store.ts";

/** What the scenes of one seat are given during play. */
export interface SeatContext {
  /** A scene shown here covers a phone's controls, or opens in a panel on the player's screen. */
  scenes: SceneHost;
  seat: number;
  setup: Setup;
  /** The match as it stands, secret included. Only read it. */
  world: World;
  /** Whether only this player sees the scene, on a party phone. */
  onPhone: boolean;
  /** Set when the player presses the card's `seatMenu` button. Clear it to close that menu. */
  menuOpen: boolean;
  command(name: string, ...args: number[]): void;
}

/** `superseded`: the fixture has been settled some other way, so this match no longer counts. */
export type FixtureSave = "saved" | "superseded" | "failed";

/** A match that the game has arranged for one player against bots, such as one of a season. */
export interface Fixture {
  options: Options;
  /** It also says where the match was left, if it has been started before. */
  sheet: unknown;
  /** The player's side. */
  side: number;
  /** The page to go back to. */
  home: string;
  /** Called every few seconds, and when the match stops. It never rejects. */
  save(world: World): Promise<FixtureSave>;
}

export interface ServerGame {
  id: string;
  /** Returns a function that is called ten times a second, to show or leave the seat's scene. */
  seatScenes?(context: SeatContext): () => void;
  /** For `/play/<id>?fixture=<ticket>`. Throw a `Refusal` for a ticket that is no good. */
  openFixture?(store: Store, playerId: string, ticket: string): Promise<Fixture>;
  /** Mounted at `/api/games/<id>`. */
  routes?(store: Store, players: PlayerDirectory): Router;
  /** A line for each thing in a player's documents, to warn a device that would lose them. */
  describeDocuments?(documents: StoredDocument[]): string[];
}
