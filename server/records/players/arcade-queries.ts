import { agreeKey, keyNamed } from "../../store/keys.ts";
import type { Db } from "../../store/tables.ts";

const NAME = "arcade";

export const arcadeReads = {
  arcadeId: (db: Db, _: null) => keyNamed(db, NAME),

  async hasPlayers(db: Db, _: null): Promise<boolean> {
    return await db.selectFrom("players").select("id").limit(1).executeTakeFirst() !== undefined;
  },
};

export const arcadeWrites = {
  agreeArcadeId: (db: Db, offer: string) => agreeKey(db, NAME, offer),
};
