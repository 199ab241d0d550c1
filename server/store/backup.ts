/** Copies of the embedded database. These run in the CLI's own process, never in the server's. */

import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import process from "node:process";
import { backup } from "node:sqlite";
import { StoreUnusable } from "./faults.ts";
import { refuseNewer } from "./migrate.ts";
import { databaseFile, openFile, versionOf } from "./sqlite-file.ts";

/** SQLite keeps a database's latest commits in these files beside it. */
const SUFFIXES = ["", "-wal", "-shm"];

/** Copying in steps would start over at each of a running server's commits. */
const ALL_PAGES = 2 ** 31 - 1;

/** `vacuum into` would do, but Deno allows it only to a process with every permission. */
async function copyPages(source: string, target: string): Promise<void> {
  using original = openFile(source, { readOnly: true });
  await backup(original, target, { rate: ALL_PAGES });
  // Out of WAL mode, the copy is one file, and reading it puts no others beside it.
  using copy = openFile(target, { readOnly: false });
  copy.exec("pragma synchronous = full; pragma journal_mode = delete");
}

/** Has `fill` write a new, empty file, and names that `target` only once it is whole. */
export async function writeWhole(
  target: string,
  fill: (partial: string) => Promise<void>,
): Promise<void> {
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  const partial = `${target}.${process.pid}.partial`;
  // It holds the links to private replays, so it is for its owner's eyes only.
  writeFileSync(partial, "", { mode: 0o600 });
  try {
    await fill(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Writes a consistent copy of `source`, which may be in use. */
function snapshot(source: string, target: string, beforeNaming?: () => void): Promise<void> {
  return writeWhole(target, async (partial) => {
    await copyPages(source, partial);
    beforeNaming?.();
  });
}

/** A name for the data that a restore replaces, which no file has yet. */
export function asideFile(dataDir: string, stamp: string): string {
  let aside = `${resolve(databaseFile(dataDir))}.before-${stamp}`;
  while (existsSync(aside)) aside += "+";
  return aside;
}

export async function backUp(dataDir: string, target: string): Promise<void> {
  const file = databaseFile(dataDir);
  if (!existsSync(file)) throw new StoreUnusable(`There is no data in ${dataDir} to back up.`);
  if (SUFFIXES.some((suffix) => resolve(target) === resolve(file + suffix))) {
    throw new StoreUnusable(`${target} is the database itself. Name another file.`);
  }
  await snapshot(file, resolve(target));
}

export function checkBackup(source: string): void {
  if (!existsSync(source)) throw new StoreUnusable(`There is no file ${source}.`);
  let version: number;
  try {
    version = versionOf(source);
    using database = openFile(source, { readOnly: true });
    const [verdict] = Object.values(database.prepare("pragma integrity_check(1)").get()!);
    if (verdict !== "ok") throw new Error("it fails SQLite's integrity check");
  } catch (error) {
    const { message } = error as Error;
    throw new StoreUnusable(`${source} is damaged, or is not a Fieldhouse backup: ${message}.`);
  }
  if (version === 0) throw new StoreUnusable(`${source} is not a Fieldhouse backup.`);
  refuseNewer(version);
}

/** A running server holds a shared lock at all times, so an exclusive one cannot be had. */
function isInUse(file: string): boolean {
  try {
    using database = openFile(file, { readOnly: false });
    database.exec("pragma locking_mode = exclusive; begin exclusive; commit");
    return false;
  } catch (error) {
    // Any other error is damage, which is just what a restore is for.
    return (error as Error).message.includes("is locked");
  }
}

/** Replaces the data with a backup. Returns where the old data was put, if there was any. */
export async function restore(
  dataDir: string,
  source: string,
  stamp: string,
): Promise<string | null> {
  checkBackup(source);
  const file = resolve(databaseFile(dataDir));
  const hadData = existsSync(file);
  const aside = asideFile(dataDir, stamp);

  await snapshot(source, file, () => {
    if (hadData && isInUse(file)) {
      throw new StoreUnusable(`A server is using ${dataDir}. Stop it, then restore.`);
    }
    for (const suffix of SUFFIXES) {
      if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
    }
  });
  return hadData ? aside : null;
}
