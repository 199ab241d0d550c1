/** Players, and the devices that they own. */

import { DEFAULT_SETTINGS, type Profile } from "../../../shared/protocol/profile.ts";
import type { PublicPlayer } from "../../../shared/protocol/records.ts";
import type { Db } from "../../store/tables.ts";
import type { GameKnowledge } from "../game-knowledge.ts";
import { withIdentity } from "./tables.ts";
import { anonymiseReplays, reviseSavedRooms } from "./trace-queries.ts";

export type ProfileChanges = Partial<Omit<Profile, "id">>;

interface Enrolment {
  secretHash: string;
  profile: Profile;
  /** The device's generation, from which the profile's id was made. */
  generation?: number;
  now: number;
}

type Owner = Profile & { banned: boolean };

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

export function ownerOf(db: Db, secretHash: string) {
  return db.selectFrom("devices").innerJoin("players", "players.id", "devices.playerId")
    .selectAll("players").where("secretHash", "=", secretHash).executeTakeFirst();
}

async function generationOf(db: Db, secretHash: string): Promise<number> {
  const row = await withIdentity(db).selectFrom("deviceGenerations").select("generation")
    .where("secretHash", "=", secretHash).executeTakeFirst();
  return row?.generation ?? 0;
}

/** An id follows from a secret, so without this each device would make its old player again. */
async function retireDevices(db: Db, playerId: string): Promise<void> {
  const devices = await db.selectFrom("devices").select("secretHash")
    .where("playerId", "=", playerId).execute();
  for (const { secretHash } of devices) {
    const generation = await generationOf(db, secretHash) + 1;
    await withIdentity(db).insertInto("deviceGenerations").values({ secretHash, generation })
      .onConflict((conflict) => conflict.column("secretHash").doUpdateSet({ generation }))
      .execute();
  }
}

async function deletePlayer(db: Db, playerId: string, games: GameKnowledge): Promise<void> {
  await retireDevices(db, playerId);
  await anonymiseReplays(db, playerId, games);
  await reviseSavedRooms(db, { playerId, name: null }, games);
  // The foreign keys take the rest: seats lose their player, and all else goes.
  await db.deleteFrom("players").where("id", "=", playerId).execute();
}

async function profileOfDevice(db: Db, secretHash: string): Promise<Owner | null> {
  const row = await ownerOf(db, secretHash);
  if (!row) return null;
  const { id, name, character } = toPublicPlayer(row);
  const settings = { ...DEFAULT_SETTINGS, ...JSON.parse(row.settings) };
  return { id, name, character, settings, banned: row.bannedAt !== null };
}

export const playerReads = {
  profileOfDevice,

  /** A device's player, or what it takes to make one. */
  async lookUpDevice(
    db: Db,
    secretHash: string,
  ): Promise<{ owner: Owner } | { generation: number }> {
    const owner = await profileOfDevice(db, secretHash);
    return owner ? { owner } : { generation: await generationOf(db, secretHash) };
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
};

export const playerWrites = {
  /** Makes `profile` the owner of a device, unless it has one. */
  async enrol(db: Db, { secretHash, profile, generation = 0, now }: Enrolment): Promise<void> {
    if (await ownerOf(db, secretHash)) return;
    // A server that could not ask the store has guessed, and the guess may be a deleted player.
    if (generation !== await generationOf(db, secretHash)) return;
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
};
