/** Small JSON documents that a game keeps for a player, such as a custom team or a season. */

import { createHash } from "node:crypto";
import type { Db } from "../../store/tables.ts";

export const MAX_DOCUMENT_BYTES = 64 * 1024;
export const MAX_DOCUMENTS_PER_GAME = 32;

interface Shelf {
  playerId: string;
  game: string;
}

interface Place extends Shelf {
  key: string;
}

export interface StoredDocument {
  key: string;
  value: unknown;
  /** Epoch ms. */
  updatedAt: number;
}

/** By key: the `revisionOf` a document's value, or null where there is no document. */
export type Revisions = Record<string, string | null>;

export function revisionOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url");
}

async function documents(db: Db, where: Shelf | Place): Promise<StoredDocument[]> {
  const rows = await db.selectFrom("documents").select(["key", "body", "updatedAt"])
    .where((eb) => eb.and(where)).orderBy("updatedAt").orderBy("key").execute();
  return rows.map(({ key, body, updatedAt }) => ({ key, value: JSON.parse(body), updatedAt }));
}

async function documentAt(db: Db, { playerId, game, key }: Place): Promise<StoredDocument | null> {
  return (await documents(db, { playerId, game, key }))[0] ?? null;
}

async function revisionAt(db: Db, place: Place): Promise<string | null> {
  const document = await documentAt(db, place);
  return document && revisionOf(document.value);
}

/** Holds the player's row until the commit, so that two servers change their documents in turn. */
async function lockDocuments(db: Db, playerId: string): Promise<void> {
  await db.updateTable("players").where("id", "=", playerId)
    .set((eb) => ({ createdAt: eb.ref("createdAt") })).execute();
}

export const documentReads = {
  /** Oldest first. */
  documents: (db: Db, { playerId, game }: Shelf) => documents(db, { playerId, game }),

  document: documentAt,
};

export const documentWrites = {
  /**
   * Anything but "saved" leaves what was there. The answer is "changed" if one of the documents in
   * `provided` is no longer as its writer read it.
   */
  async saveDocument(
    db: Db,
    { playerId, game, key, value, provided = {} }: Place & { value: unknown; provided?: Revisions },
  ): Promise<"saved" | "changed" | "too-large" | "too-many"> {
    const body = JSON.stringify(value);
    if (new TextEncoder().encode(body).length > MAX_DOCUMENT_BYTES) return "too-large";
    await lockDocuments(db, playerId);
    for (const [source, revision] of Object.entries(provided)) {
      if (await revisionAt(db, { playerId, game, key: source }) === revision) continue;
      // A write that runs twice finds the change that it made itself.
      const isMade = await revisionAt(db, { playerId, game, key }) === revisionOf(value);
      return isMade ? "saved" : "changed";
    }
    const others = await db.selectFrom("documents").select("key")
      .where((eb) => eb.and({ playerId, game })).where("key", "!=", key).execute();
    if (others.length >= MAX_DOCUMENTS_PER_GAME) return "too-many";

    const content = { body, updatedAt: Date.now() };
    await db.insertInto("documents").values({ playerId, game, key, ...content })
      .onConflict((conflict) => conflict.columns(["playerId", "game", "key"]).doUpdateSet(content))
      .execute();
    return "saved";
  },

  async deleteDocument(db: Db, { playerId, game, key }: Place): Promise<void> {
    await lockDocuments(db, playerId);
    await db.deleteFrom("documents").where((eb) => eb.and({ playerId, game, key })).execute();
  },
};
