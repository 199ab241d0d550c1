import { agreeKey, keyNamed } from "../../store/keys.ts";
import type { Db } from "../../store/tables.ts";

const NAME = "arcade";

export const arcadeReads = {
  arcadeId: (db: Db, _: null) => keyNamed(db, NAME),
};

export const arcadeWrites = {
  agreeArcadeId: (db: Db, offer: string) => agreeKey(db, NAME, offer),
};
