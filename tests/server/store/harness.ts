/** Stores for tests. The quick tests run on SQLite; postgres.full.test.ts runs them again. */

import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { databaseFile, openFile } from "../../../server/store/sqlite-file.ts";
import { openStore } from "../../../server/cli/open-store.ts";
import { queryPostgres } from "./postgres-server.ts";

/** A directory that lasts as long as the running test. */
export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), "fieldhouse-test-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

let makeDatabase = () => Promise.resolve(null);

/** From now on in this file, `freshLocation` takes each database's URL from `make`. */
export function useDatabases(make) {
  makeDatabase = make;
}

/** Where an empty store can be opened. */
export async function freshLocation() {
  return { dataDir: scratchDirectory(), databaseUrl: await makeDatabase() };
}

/** A store, empty unless a location is given, that is closed when the running test ends. */
export async function testStore(location?) {
  const store = await openStore(location ?? await freshLocation());
  onTestFinished(() => store.close());
  return store;
}

export function newSecret() {
  return randomBytes(32).toString("hex");
}

/** Runs SQL behind the store's back. */
export async function query({ dataDir, databaseUrl }, text) {
  if (databaseUrl) return await queryPostgres(databaseUrl, text);
  using database = openFile(databaseFile(dataDir), { readOnly: false });
  return database.prepare(text).all();
}
