import type { Db } from "../store/tables.ts";

const NAME = "daily";

export const dailyWrites = {
  /** Keeps `offer` unless the store has a key already. Every server is given the one that it keeps. */
  async agreeDailyKey(db: Db, offer: string): Promise<string> {
    await db.insertInto("serverKeys").values({ name: NAME, value: offer })
      .onConflict((conflict) => conflict.doNothing()).execute();
    const kept = db.selectFrom("serverKeys").select("value").where("name", "=", NAME);
    return (await kept.executeTakeFirstOrThrow()).value;
  },
};
