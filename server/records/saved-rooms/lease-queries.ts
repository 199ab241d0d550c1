/** A server runs all its rooms under one lease. These run on the store's thread. */

import type { Db } from "../../store/tables.ts";
import { withRooms } from "./tables.ts";

/** A lease that has not been renewed for this long may be revoked by any server. */
export const LEASE_MS = 6000;

/**
 * False if the lease has been revoked. Otherwise its row stays locked until the transaction ends,
 * so nobody can revoke it in the middle of what is written under it.
 */
export async function renewLease(db: Db, id: string): Promise<boolean> {
  const renewedAt = Date.now();
  const renewed = await withRooms(db).insertInto("leases").values({ id, renewedAt, revoked: 0 })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet({ renewedAt }).where("leases.revoked", "=", 0)
    )
    .returning("id").executeTakeFirst();
  return renewed !== undefined;
}

/**
 * A lease holds if it was last renewed between these times. One from further ahead was renewed
 * before the clock was set back, and its server would have renewed it again by now.
 */
export async function goodRenewals(db: Db): Promise<{ from: number; to: number }> {
  const now = Date.now();
  // Nobody could renew until the store last came back from an outage.
  const { checkedAt } = await db.selectFrom("schema").select("checkedAt").executeTakeFirstOrThrow();
  if (Math.abs(now - checkedAt) <= LEASE_MS) return { from: 0, to: Number.MAX_SAFE_INTEGER };
  return { from: now - LEASE_MS, to: now + LEASE_MS };
}

/** Revokes a lease if it has run out. Returns whether it now stands revoked. */
export async function revokeIfExpired(db: Db, id: string): Promise<boolean> {
  const tables = withRooms(db);
  const { from, to } = await goodRenewals(db);
  await tables.updateTable("leases").set({ revoked: 1 }).where("id", "=", id)
    .where((eb) => eb.not(eb.between("renewedAt", from, to))).execute();
  return !await tables.selectFrom("leases").select("id")
    .where("id", "=", id).where("revoked", "=", 0).executeTakeFirst();
}

export const leaseWrites = {
  renewLease,

  async giveUpLease(db: Db, id: string): Promise<void> {
    await withRooms(db).updateTable("leases").set({ revoked: 1 }).where("id", "=", id).execute();
  },
};
