/** Saved rooms, and who runs each. These run on the store's thread. */

import type { Bytes } from "../replays/write-queries.ts";
import { savedLog } from "../replays/read-queries.ts";
import type { Db } from "../../store/tables.ts";
import { goodRenewals, revokeIfExpired } from "./lease-queries.ts";
import { withRooms } from "./tables.ts";

/** How long a room waits for a server, and how long the code of one that has ended says so. */
export const KEPT_MS = 60 * 60 * 1000;
/** A server that was frozen for longer than this could renew a lease that had been revoked. */
const LEASES_KEPT_MS = 30 * 24 * KEPT_MS;

/** `held` has a server, as far as the store knows; `waiting` has none. */
export type RoomStanding = "unknown" | "ended" | "held" | "waiting";

export interface RoomSave {
  code: string;
  matchId: string | null;
  saved: string | null;
}

export interface ClaimedRoom {
  saved: string;
  /** What was recorded of the match under way, if anything; "ended" if it has a whole replay. */
  log: Bytes | "ended" | null;
}

export const roomReads = {
  async roomStanding(db: Db, code: string): Promise<RoomStanding> {
    const row = await withRooms(db).selectFrom("rooms").leftJoin("leases", "id", "leaseId")
      .select(["renewedAt", "revoked", (eb) => eb("saved", "is", null).as("ended")])
      .where("code", "=", code).executeTakeFirst();
    if (!row) return "unknown";
    if (row.ended) return "ended";
    if (row.revoked !== 0) return "waiting";
    const { from, to } = await goodRenewals(db);
    return row.renewedAt! >= from && row.renewedAt! <= to ? "held" : "waiting";
  },
};

export const roomWrites = {
  /** Never overwrites a room that runs under another lease. */
  async saveRooms(db: Db, { leaseId, saves }: { leaseId: string; saves: RoomSave[] }) {
    const savedAt = Date.now();
    await withRooms(db).insertInto("rooms")
      .values(saves.map((save) => ({ ...save, leaseId, savedAt })))
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet((eb) => ({
          leaseId,
          savedAt,
          matchId: eb.ref("excluded.matchId"),
          saved: eb.ref("excluded.saved"),
        })).where((eb) => eb("rooms.leaseId", "=", leaseId).or("rooms.saved", "is", null))
      ).execute();
  },

  /** Takes over a room that has no server. Null if it has one, or has ended. */
  async claimRoom(
    db: Db,
    { code, leaseId }: { code: string; leaseId: string },
  ): Promise<ClaimedRoom | null> {
    const tables = withRooms(db);
    const room = await tables.selectFrom("rooms").select("leaseId").where("code", "=", code)
      .where("saved", "is not", null).executeTakeFirst();
    if (!room) return null;
    const former = room.leaseId;
    if (former !== null && former !== leaseId && !await revokeIfExpired(db, former)) return null;
    // Of two servers that get this far together, the second finds the lease changed.
    const claimed = await tables.updateTable("rooms").set({ leaseId })
      .where("code", "=", code).where("leaseId", former === null ? "is" : "=", former)
      .returning(["saved", "matchId"]).executeTakeFirst();
    if (!claimed?.saved) return null;
    return {
      saved: claimed.saved,
      log: claimed.matchId ? await savedLog(db, claimed.matchId) : null,
    };
  },

  async releaseRoom(db: Db, { code, leaseId }: { code: string; leaseId: string }): Promise<void> {
    await withRooms(db).updateTable("rooms").set({ leaseId: null })
      .where("code", "=", code).where("leaseId", "=", leaseId).execute();
  },

  /** Deletes the rooms that ended long ago, and those that nobody came back to. */
  async sweepRooms(db: Db, now: number): Promise<void> {
    const tables = withRooms(db);
    const recent = tables.selectFrom("leases").select("id").where("renewedAt", ">", now - KEPT_MS);
    await tables.deleteFrom("rooms").where("savedAt", "<", now - KEPT_MS)
      .where((eb) =>
        eb("saved", "is", null).or("leaseId", "is", null).or("leaseId", "not in", recent)
      ).execute();
    await tables.deleteFrom("leases").where("renewedAt", "<", now - LEASES_KEPT_MS).execute();
  },
};
