/**
 * Makes the embedded database one that gives freed pages back to the disk at each commit. SQLite
 * can switch that on only in an empty file, or by `vacuum`, which Deno allows only to a process
 * with every permission. So a file that lacks it is copied, once, row by row.
 */

import { realpathSync, renameSync, rmSync, statfsSync, statSync, writeFileSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { openFile } from "./sqlite-file.ts";

/** It must come before anything else is written to a new file. */
export const SHRINK_BY_ITSELF = "pragma auto_vacuum = full";

/** The copy is made only where the disk has room for this many. */
const COPIES_OF_ROOM = 2;

function copyRows(source: DatabaseSync, target: DatabaseSync, table: string): void {
  const select = source.prepare(`select * from "${table}"`);
  select.setReadBigInts(true);
  const places = select.columns().map(() => "?").join();
  const insert = target.prepare(`insert into "${table}" values (${places})`);
  for (const row of select.iterate()) insert.run(...Object.values(row));
}

function copyDatabase(source: DatabaseSync, file: string): void {
  const parts = source.prepare("select type, name, sql from sqlite_master where sql is not null")
    .all() as { type: string; name: string; sql: string }[];
  const tables = parts.filter(({ type, name }) => type === "table" && !name.startsWith("sqlite_"));

  using target = openFile(file, { readOnly: false });
  target.exec(`${SHRINK_BY_ITSELF}; pragma synchronous = full; pragma foreign_keys = off; begin`);
  for (const { name, sql } of tables) {
    target.exec(sql);
    copyRows(source, target, name);
  }
  for (const { type, sql } of parts) if (type !== "table") target.exec(sql);
  // The number of a player who has been deleted must never be given out again.
  target.exec("delete from sqlite_sequence");
  copyRows(source, target, "sqlite_sequence");
  target.exec("commit");
}

/** Leaves a file as it is if another process has it open, or if the copy cannot be made. */
export function makeShrinkable(path: string): void {
  const file = realpathSync(path);
  const copy = `${file}.shrinking`;
  using source = openFile(file, { readOnly: false });
  if (source.prepare("pragma auto_vacuum").get()?.auto_vacuum) return;
  try {
    // Out of WAL mode the file holds every commit, and the lock lasts until it is closed.
    source.exec(`pragma locking_mode = exclusive; begin exclusive; commit;
      pragma journal_mode = delete`);
  } catch {
    return;
  }
  const removeCopy = () => ["", "-journal"].forEach((end) => rmSync(copy + end, { force: true }));
  try {
    removeCopy();
    const { size, mode } = statSync(file);
    const { bavail, bsize } = statfsSync(file);
    if (bavail * bsize < COPIES_OF_ROOM * size) return;
    writeFileSync(copy, "", { mode });
    copyDatabase(source, copy);
    // Windows cannot replace a file that is open.
    source.close();
    renameSync(copy, file);
  } catch {
    // The file still works, and reuses its free pages. The next start tries again.
    removeCopy();
  }
}
