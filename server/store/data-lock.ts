/** Keeps a second server off an embedded database. Neither could reach the other's rooms. */

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { StoreUnusable } from "./faults.ts";
import { openFile } from "./sqlite-file.ts";

/**
 * Returns how to unlock. The lock is the system's, taken through SQLite on an empty file, so it
 * needs no free space and ends with the process, however that ends.
 */
export function lockDataDir(dataDir: string): () => void {
  let lock: DatabaseSync | undefined;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    lock = openFile(join(dataDir, "server.lock"), { readOnly: false });
    lock.exec("pragma journal_mode = memory; begin exclusive");
  } catch (error) {
    // Whatever else is wrong with the folder, the store reports as it opens.
    if ((error as Error).message.includes("is locked")) {
      lock?.close();
      throw new StoreUnusable(
        `Another server is using ${dataDir}. Stop it, or set DATA_DIR to another folder. ` +
          "Servers can share their players only through PostgreSQL and Redis.",
      );
    }
  }
  return () => {
    if (lock?.isOpen) lock.close();
  };
}
