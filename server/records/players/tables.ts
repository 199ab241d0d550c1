import type { Db } from "../../store/tables.ts";

type IdentityTables = {
  recoveryCodes: { playerId: string; codeHash: string };
  /** How many times a device's player has been deleted, if ever. It says nothing of who they were. */
  deviceGenerations: { secretHash: string; generation: number };
};

export function withIdentity(db: Db) {
  return db.withTables<IdentityTables>();
}
