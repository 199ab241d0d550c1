/**
 * One player's baseball documents, each stored as `{version, content}`:
 *
 * - `team/<id>`, `season/<id>` and `single/game`;
 * - `playing/<ticket>` and `result/<ticket>`, the scorebook of a game under way and of a finished
 *   one. Rooms write only these, so a room left open can never undo a season's later days.
 */

import {
  type PlayerContext,
  Refusal,
  revisionOf,
  type Revisions,
  type SaveTerms,
  type StoredDocument,
} from "fieldhouse/server";
import type { Book } from "../../rules/scorebook/book.ts";
import type { SingleGame } from "../../rules/season/clubhouse.ts";
import type { Season } from "../../rules/season/season.ts";
import type { Team } from "../../rules/teams/team.ts";

/** Raise it when a document changes shape, and have `Locker.open` bring older ones up to date. */
const VERSION = 1;

interface Contents {
  team: Team;
  season: Season;
  single: SingleGame;
  playing: Book;
  result: Book;
}
type Kind = keyof Contents;

interface Envelope {
  version: number;
  content: unknown;
}

/** A save was refused, because a document that it was made from has changed since it was read. */
export class Overtaken extends Refusal {
  constructor() {
    super(409, "That was being changed somewhere else. Try again.", "moved-on");
  }
}

/** The documents of one kind, for a reader that has no need of a locker. */
export function contentsOf<K extends Kind>(documents: StoredDocument[], kind: K): Contents[K][] {
  return documents.filter(({ key }) => key.startsWith(`${kind}/`))
    .map(({ value }) => (value as Envelope).content as Contents[K]);
}

export class Locker {
  /** By key, oldest first. */
  #documents: Map<string, Envelope>;

  /** Without `documents` it can only be written to. */
  constructor(
    readonly player: PlayerContext,
    documents: StoredDocument[] = [],
  ) {
    this.#documents = new Map(documents.map(({ key, value }) => [key, value as Envelope]));
  }

  static async open(player: PlayerContext): Promise<Locker> {
    const documents = await player.documents.all();
    if (documents.some(({ value }) => (value as Envelope).version > VERSION)) {
      const message = "Your teams and seasons were saved by a newer Fieldhouse than this server's.";
      throw new Refusal(409, message, "newer");
    }
    return new Locker(player, documents);
  }

  ids(kind: Kind): string[] {
    return [...this.#documents.keys()].filter((key) => key.startsWith(`${kind}/`))
      .map((key) => key.slice(kind.length + 1));
  }

  get<K extends Kind>(kind: K, id: string): Contents[K] | undefined {
    return this.#documents.get(`${kind}/${id}`)?.content as Contents[K] | undefined;
  }

  all<K extends Kind>(kind: K): Contents[K][] {
    return this.ids(kind).map((id) => this.get(kind, id)!);
  }

  /** A document as it is now, or its absence, for a later `put` to depend on. */
  revision(kind: Kind, id: string): Revisions {
    const key = `${kind}/${id}`;
    const value = this.#documents.get(key);
    return { [key]: value ? revisionOf(value) : null };
  }

  async put<K extends Kind>(
    kind: K,
    id: string,
    content: Contents[K],
    terms?: SaveTerms,
  ): Promise<void> {
    const key = `${kind}/${id}`;
    const value = { version: VERSION, content };
    const answer = await this.player.documents.save(key, value, terms);
    if (answer === "changed") throw new Overtaken();
    if (answer !== "saved") throw new Refusal(409, "There is no room to save that.", answer);
    this.#documents.set(key, value);
  }

  async remove(kind: Kind, id: string): Promise<void> {
    const key = `${kind}/${id}`;
    await this.player.documents.remove(key);
    this.#documents.delete(key);
  }
}
