/** The embedded database as a file: where it is, and what can be learnt without changing it. */

import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

export function databaseFile(dataDir: string): string {
  return join(dataDir, "fieldhouse.db");
}

/** How long to wait for another process's lock before calling it an outage. */
const BUSY_TIMEOUT_MS = 1000;

export function openFile(file: string, options: { readOnly: boolean }): DatabaseSync {
  const database = new DatabaseSync(file, options);
  database.exec(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`);
  return database;
}

/** The format of the data in a file; 0 if Fieldhouse has never written to it. */
export function versionOf(file: string): number {
  using database = openFile(file, { readOnly: true });
  if (!database.prepare("select 1 from sqlite_master where name = 'schema'").get()) return 0;
  return Number(database.prepare("select version from schema").get()?.version ?? 0);
}

/** False too for a file that is missing or cannot be read. */
export function holdsPlayers(file: string): boolean {
  try {
    using database = openFile(file, { readOnly: true });
    return database.prepare("select 1 from players limit 1").get() !== undefined;
  } catch {
    return false;
  }
}
