/** The two ways in which a device is given to a player: a one-time link, and a recovery code. */

import type { PublicPlayer } from "../../../shared/protocol/records.ts";
import type { Db } from "../../store/tables.ts";
import type { GameKnowledge } from "../game-knowledge.ts";
import { documentReads, type StoredDocument } from "./document-queries.ts";
import { ownerOf, playerWrites, PUBLIC_COLUMNS, toPublicPlayer } from "./player-queries.ts";
import { withIdentity } from "./tables.ts";

export interface Claim {
  kind: "link" | "code";
  /** Of the link's token, or of the code. */
  hash: string;
  /** Of the device that would change hands. */
  secretHash: string;
  now: number;
}

/** All that a player has in the store. */
export interface Holdings {
  player: PublicPlayer;
  matchCount: number;
  ratedGames: string[];
  bestCount: number;
  shelves: { game: string; documents: StoredDocument[] }[];
  hasRecoveryCode: boolean;
}

/** The id of the player that a link or a code stands for. */
function claimant(db: Db, { kind, hash, now }: Claim) {
  if (kind === "code") {
    return withIdentity(db).selectFrom("recoveryCodes").where("codeHash", "=", hash)
      .select("playerId").executeTakeFirst();
  }
  return db.selectFrom("transfers").where("tokenHash", "=", hash).where("expiresAt", ">", now)
    .select("playerId").executeTakeFirst();
}

async function has(
  db: Db,
  table: "devices" | "seats" | "documents" | "recoveryCodes",
  playerId: string,
): Promise<boolean> {
  const rows = withIdentity(db).selectFrom(table).select("playerId")
    .where("playerId", "=", playerId).limit(1);
  return await rows.executeTakeFirst() !== undefined;
}

/** Whether nobody can be this player again, and they never did anything worth keeping. */
async function isAbandoned(db: Db, playerId: string): Promise<boolean> {
  for (const table of ["devices", "recoveryCodes", "seats", "documents"] as const) {
    if (await has(db, table, playerId)) return false;
  }
  return true;
}

export const handoverReads = {
  /** Null for a link or a code that is used, replaced, out of date or made up. */
  async claimedPlayer(db: Db, claim: Claim): Promise<PublicPlayer | null> {
    const found = await claimant(db, claim);
    const row = found && await db.selectFrom("players").select(PUBLIC_COLUMNS)
      .where("id", "=", found.playerId).executeTakeFirst();
    return row ? toPublicPlayer(row) : null;
  },

  /** Null for a device that has no player yet. */
  async holdingsOfDevice(db: Db, secretHash: string): Promise<Holdings | null> {
    const owner = await ownerOf(db, secretHash);
    if (!owner) return null;
    const playerId = owner.id;
    const gamesIn = async (table: "ratings" | "documents") => {
      const rows = await db.selectFrom(table).select("game").distinct()
        .where("playerId", "=", playerId).orderBy("game").execute();
      return rows.map(({ game }) => game);
    };
    const bests = await db.selectFrom("standings").select("board").where("playerId", "=", playerId)
      .where("period", "=", "all").where("matchId", "is not", null).execute();
    const shelves: Holdings["shelves"] = [];
    for (const game of await gamesIn("documents")) {
      shelves.push({ game, documents: await documentReads.documents(db, { playerId, game }) });
    }
    return {
      player: toPublicPlayer(owner),
      matchCount: owner.matchCount,
      ratedGames: await gamesIn("ratings"),
      bestCount: bests.length,
      shelves,
      hasRecoveryCode: await has(db, "recoveryCodes", playerId),
    };
  },
};

export const handoverWrites = {
  /** A player has one link at a time: a new one cancels the last. */
  async offerTransfer(db: Db, link: { playerId: string; tokenHash: string; expiresAt: number }) {
    await db.insertInto("transfers").values(link)
      .onConflict((conflict) => conflict.column("playerId").doUpdateSet(link)).execute();
  },

  /** A player has one code at a time, too. */
  async setRecoveryCode(db: Db, code: { playerId: string; codeHash: string }): Promise<void> {
    await withIdentity(db).insertInto("recoveryCodes").values(code)
      .onConflict((conflict) => conflict.column("playerId").doUpdateSet(code)).execute();
  },

  /** Gives the device to the claim's player. It uses up a link, but not a code. False if no good. */
  async handOver(db: Db, claim: Claim, games: GameKnowledge): Promise<boolean> {
    const { kind, hash, secretHash, now } = claim;
    // Of two devices that open one link together, only one deletes it.
    const owner = kind === "code" ? await claimant(db, claim) : await db.deleteFrom("transfers")
      .where("tokenHash", "=", hash).where("expiresAt", ">", now)
      .returning("playerId").executeTakeFirst();
    if (!owner) return false;
    const previous = await ownerOf(db, secretHash);
    await db.insertInto("devices").values({ secretHash, ...owner })
      .onConflict((conflict) => conflict.column("secretHash").doUpdateSet(owner)).execute();
    if (previous && await isAbandoned(db, previous.id)) {
      await playerWrites.deletePlayer(db, previous.id, games);
    }
    return true;
  },
};
