/** Sends all that is kept about a player a page at a time, however long their career. */

import type { Response } from "express";
import { pipeline } from "node:stream/promises";
import { type Address, Allowance } from "../base/allowance.ts";
import { FairQueue } from "../base/fair-queue.ts";
import { LIMITS } from "../base/limits.ts";
import { Refusal } from "../base/refusal.ts";
import type { Bookmark, ExportedList } from "../records/results/export-queries.ts";
import type { Store } from "../records/store.ts";

const LISTS: ExportedList[] = ["ratings", "standings", "matches", "documents"];
/** A download that has not moved for this long gives up its place. */
const STALLED_MS = 30_000;

export class PlayerExports {
  #underWay = new Allowance(LIMITS.exportsPerAddress, "downloads");
  /** With one page asked for at a time, the store's other work never waits behind many. */
  #pages = new FairQueue();

  constructor(private readonly store: Store) {}

  async send(playerId: string, address: Address, response: Response): Promise<void> {
    const giveBack = this.#underWay.take(address);
    try {
      const player = await this.store.read("exportedPlayer", playerId);
      if (!player) throw new Refusal(404, "Nothing is stored about you yet.", "not-found");
      response.attachment("fieldhouse-player.json");
      response.setTimeout(STALLED_MS, () => response.destroy());
      // The reader has gone, or the store has. The connection is cut, so half never passes for all.
      await pipeline(this.#text(playerId, player, address), response)
        .catch(() => response.destroy());
    } finally {
      giveBack();
    }
  }

  async *#text(playerId: string, player: string, address: Address): AsyncGenerator<string> {
    yield `{\n  "player": ${player}`;
    for (const list of LISTS) {
      yield `,\n  "${list}": [`;
      yield* this.#items(playerId, list, address);
      yield "\n  ]";
    }
    yield "\n}";
  }

  async *#items(playerId: string, list: ExportedList, address: Address): AsyncGenerator<string> {
    let after: Bookmark = null;
    do {
      const wanted = { playerId, list, after };
      const read = () => this.store.read("exportedPage", wanted);
      const { items, next } = await this.#pages.run(address, read);
      if (items.length > 0) yield `${after ? "," : ""}\n    ${items.join(",\n    ")}`;
      after = next as Bookmark;
    } while (after);
  }
}
