import { agreeKey } from "../../store/keys.ts";
import type { Db } from "../../store/tables.ts";

export const dailyWrites = {
  agreeDailyKey: (db: Db, offer: string) => agreeKey(db, "daily", offer),
};
