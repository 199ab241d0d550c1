/** Players, the devices that they own, and the links that move them. */

import { DEFAULT_SETTINGS, type Profile } from "../../shared/protocol/profile.ts";
import type { PublicPlayer, TransferOffer } from "../../shared/protocol/records.ts";
import type { Db } from "../store/tables.ts";
import { anonymiseReplays, reviseSavedRooms } from "./trace-queries.ts";

export type ProfileChanges = Partial<Omit<Profile, "id">>;

interface Claim {
  tokenHash: string;
  /** Of the device that opened the link. */
  secretHash: string;
  now: number;
}

export const PUBLIC_COLUMNS = [
  "players.id",
  "players.number",
  "players.name",
  "players.character",
] as const;

export function toPublicPlayer(
  { id, number, name, character }: Omit<PublicPlayer, "character"> & { character: string },
): PublicPlayer {
  return { id, number, name, character: JSON.parse(character) };
}

function ownerOf(db: Db, secretHash: string) {
  return db.selectFrom("devices").innerJoin("players", "players.id", "devices.playerId")
    .selectAll("players").where("secretHash", "=", secretHash).executeTakeFirst();
}

async function deletePlayer(db: Db, playerId: string): Promise<void> {
  await anonymiseReplays(db, playerId);
  await reviseSavedRooms(db, { playerId, name: null });
  // The foreign keys take the rest: seats lose their player, and all else goes.
  await db.deleteFrom("players").where("id", "=", playerId).execute();
}

/** Whether a player has no device left, and never did anything worth keeping. */
async function isAbandoned(db: Db, playerId: string): Promise<boolean> {
  for (const table of ["devices", "seats", "documents"] as const) {
    const rows = db.selectFrom(table).select("playerId").where("playerId", "=", playerId).limit(1);
    if (await rows.executeTakeFirst()) return false;
  }
  return true;
}

export const playerReads = {
  async profileOfDevice(db: Db, secretHash: string): Promise<Profile & { banned: boolean } | null> {
    const row = await ownerOf(db, secretHash);
    if (!row) return null;
    const { id, name, character } = toPublicPlayer(row);
    const settings = { ...DEFAULT_SETTINGS, ...JSON.parse(row.settings) };
    return { id, name, character, settings, banned: row.bannedAt !== null };
  },

  /** In the order of `ids`, with a null name for a player who has been deleted. */
  async namesOf(db: Db, ids: string[]): Promise<{ playerId: string; name: string | null }[]> {
    if (ids.length === 0) return [];
    const rows = await db.selectFrom("players").select(["id", "name"]).where("id", "in", ids)
      .execute();
    return ids.map((playerId) => {
      return { playerId, name: rows.find(({ id }) => id === playerId)?.name ?? null };
    });
  },

  /** Null for a link that is used, out of date or made up. */
  async transferOffer(db: Db, claim: Claim): Promise<TransferOffer | null> {
    const incoming = await db.selectFrom("transfers")
      .innerJoin("players", "players.id", "transfers.playerId").select(PUBLIC_COLUMNS)
      .where("tokenHash", "=", claim.tokenHash).where("expiresAt", ">", claim.now)
      .executeTakeFirst();
    if (!incoming) return null;
    const current = await ownerOf(db, claim.secretHash);
    const isLoss = current && current.id !== incoming.id && current.matchCount > 0;
    return {
      incoming: toPublicPlayer(incoming),
      replaced: isLoss ? toPublicPlayer(current) : null,
    };
  },
};

export const playerWrites = {
  /** Makes `profile` the owner of a device, unless it has one. */
  async enrol(
    db: Db,
    { secretHash, profile, now }: { secretHash: string; profile: Profile; now: number },
  ): Promise<void> {
    if (await ownerOf(db, secretHash)) return;
    await db.insertInto("players").values({
      id: profile.id,
      name: profile.name,
      character: JSON.stringify(profile.character),
      settings: JSON.stringify(profile.settings),
      createdAt: now,
    }).onConflict((conflict) => conflict.doNothing()).execute();
    await db.insertInto("devices").values({ secretHash, playerId: profile.id })
      .onConflict((conflict) => conflict.doNothing()).execute();
  },

  async updatePlayer(db: Db, { id, changes }: { id: string; changes: ProfileChanges }) {
    const { name, character, settings } = changes;
    if (!name && !character && !settings) return;
    // Kysely leaves out the columns that are undefined.
    await db.updateTable("players").where("id", "=", id)
      .set({ name, character: JSON.stringify(character), settings: JSON.stringify(settings) })
      .execute();
  },

  deletePlayer,
  reviseSavedRooms,

  /** A player has one link at a time: a new one cancels the last. */
  async offerTransfer(db: Db, link: { playerId: string; tokenHash: string; expiresAt: number }) {
    await db.insertInto("transfers").values(link)
      .onConflict((conflict) => conflict.column("playerId").doUpdateSet(link)).execute();
  },

  /** Uses up a link, and gives its player the device. False if the link is no good. */
  async claimTransfer(db: Db, { tokenHash, secretHash, now }: Claim): Promise<boolean> {
    const link = await db.deleteFrom("transfers").where("tokenHash", "=", tokenHash)
      .where("expiresAt", ">", now).returning("playerId").executeTakeFirst();
    if (!link) return false;
    const previous = await ownerOf(db, secretHash);
    await db.insertInto("devices").values({ secretHash, ...link })
      .onConflict((conflict) => conflict.column("secretHash").doUpdateSet(link)).execute();
    if (previous && await isAbandoned(db, previous.id)) await deletePlayer(db, previous.id);
    return true;
  },
};
