/** Values that all servers of one arcade must share, and that the first to need them makes up. */

import type { Db } from "./tables.ts";

export async function keyNamed(db: Db, name: string): Promise<string | null> {
  const row = await db.selectFrom("serverKeys").select("value").where("name", "=", name)
    .executeTakeFirst();
  return row?.value ?? null;
}

/** Keeps `offer` unless the store has that key already. Returns the one that it keeps. */
export async function agreeKey(db: Db, name: string, offer: string): Promise<string> {
  await db.insertInto("serverKeys").values({ name, value: offer })
    .onConflict((conflict) => conflict.doNothing()).execute();
  return (await keyNamed(db, name))!;
}
