/** What a game may add on the server, beyond its rules. Every part is optional. */

import type { Command } from "commander";
import type { Options } from "../../shared/sim/card.ts";
import type { Setup } from "../../shared/sim/game.ts";
import type { World } from "../../shared/sim/simulation.ts";
import type { Revisions, StoredDocument } from "../records/players/document-queries.ts";
import type { SceneHost } from "../scenes/host.ts";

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

export interface SaveTerms {
  /** Whether to wait for an outage to end. Leave it out while the player waits for the answer. */
  patient?: boolean;
  /** The documents that must still be as they were read, or the answer is "changed". */
  provided?: Revisions;
}

/** Each method rejects with `StoreUnavailable` in an outage, which a route turns into a 503. */
export interface Documents {
  /** Oldest first. */
  all(): Promise<StoredDocument[]>;
  get(key: string): Promise<StoredDocument | null>;
  /** `value` is JSON. Any answer but "saved" leaves what was there. */
  save(
    key: string,
    value: unknown,
    terms?: SaveTerms,
  ): Promise<"saved" | "changed" | "too-large" | "too-many">;
  remove(key: string): Promise<void>;
}

/** Work that would delay a tick. It takes and returns plain data. */
export type Job<Input = never, Output = unknown> = (input: Input) => Output;

/** What a game's server part may do on behalf of one player. */
export interface PlayerContext {
  playerId: string;
  documents: Documents;
  /** Runs one of the game's `jobs` on another thread. An address with too many waiting is refused. */
  runJob<Input, Output>(job: Job<Input, Output>, input: Input): Promise<Awaited<Output>>;
}

/** What the player sent. None of it has been checked. */
export interface RouteCall {
  /** The parts of the path that the route names with a colon. */
  params: Readonly<Record<string, string>>;
  query: unknown;
  body: unknown;
}

/** What it returns is the answer, as JSON. To answer with an error, throw a `Refusal`. */
export type Route = (player: PlayerContext, call: RouteCall) => unknown;

export interface ServerGame {
  /** Returns a function that is called ten times a second, to show or leave the seat's scene. */
  seatScenes?(context: SeatContext): () => void;
  /** For `/play/<id>?fixture=<ticket>`. Throw a `Refusal` for a ticket that is no good. */
  openFixture?(player: PlayerContext, ticket: string): Promise<Fixture>;
  /** By method and path, such as `GET /teams/:id`, under `/api/games/<id>`. */
  routes?: Readonly<Record<`${"GET" | "POST" | "PUT" | "DELETE"} /${string}`, Route>>;
  jobs?: Readonly<Record<string, Job>>;
  /** More commands for `fieldhouse`. */
  commands?(): Command[];
  /** A line for each thing in a player's documents, to warn a device that would lose them. */
  describeDocuments?(documents: StoredDocument[]): string[];
}
