/** Small JSON documents that a game keeps for a player, such as a custom team or a season. */

import type { Db } from "../store/tables.ts";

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

async function documents(db: Db, where: Shelf | Place): Promise<StoredDocument[]> {
  const rows = await db.selectFrom("documents").select(["key", "body", "updatedAt"])
    .where((eb) => eb.and(where)).orderBy("updatedAt").orderBy("key").execute();
  return rows.map(({ key, body, updatedAt }) => ({ key, value: JSON.parse(body), updatedAt }));
}

export const documentReads = {
  /** Oldest first. */
  documents: (db: Db, { playerId, game }: Shelf) => documents(db, { playerId, game }),

  async document(db: Db, { playerId, game, key }: Place): Promise<StoredDocument | null> {
    return (await documents(db, { playerId, game, key }))[0] ?? null;
  },
};

export const documentWrites = {
  /** Anything but "saved" leaves what was there. */
  async saveDocument(
    db: Db,
    { playerId, game, key, value }: Place & { value: unknown },
  ): Promise<"saved" | "too-large" | "too-many"> {
    const body = JSON.stringify(value);
    if (new TextEncoder().encode(body).length > MAX_DOCUMENT_BYTES) return "too-large";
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
    await db.deleteFrom("documents").where((eb) => eb.and({ playerId, game, key })).execute();
  },
};
