import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { backUp, restore } from "../../../server/store/backup.ts";
import { databaseFile } from "../../../server/store/sqlite-file.ts";
import { career, enrolled, row } from "../records/results/matches.ts";
import { freshLocation, query, scratchDirectory, testStore } from "./harness.ts";

/** A running store with two results, and a backup of it from when it had one. */
async function backedUp() {
  const location = await freshLocation();
  const store = await testStore(location);
  const [ann] = await enrolled(store, 1);
  const backup = join(scratchDirectory(), "it's nightly", "backup.db");
  await row(store, [ann], 200);
  await backUp(location.dataDir, backup);
  await row(store, [ann], 100);
  const matchCount = async (at = location) => (await career(await testStore(at), ann)).matchCount;
  return { dataDir: location.dataDir, store, backup, matchCount };
}

test("a backup of a running store is restored, and what it replaces is kept", async () => {
  const { dataDir, store, backup, matchCount } = await backedUp();
  await store.close();
  const aside = await restore(dataDir, backup, "today");
  expect(await matchCount()).toBe(1);

  const elsewhere = join(scratchDirectory(), "new");
  expect(await restore(elsewhere, aside, "today")).toBeNull();
  expect(await matchCount({ dataDir: elsewhere })).toBe(2);
});

test("a restore mends a damaged database", async () => {
  const { dataDir, store, backup, matchCount } = await backedUp();
  await store.close();
  writeFileSync(databaseFile(dataDir), "scribble".repeat(1000));
  await expect(matchCount()).rejects.toThrow(/Cannot open the data in .*not a database/);
  await restore(dataDir, backup, "today");
  expect(await matchCount()).toBe(1);
});

test("a restore under a running server is refused, and leaves nothing behind", async () => {
  const { dataDir, backup, matchCount } = await backedUp();
  const files = readdirSync(dataDir);
  await expect(() => restore(dataDir, backup, "today")).rejects.toThrow(/Stop it/);
  expect(readdirSync(dataDir)).toEqual(files);
  expect(await matchCount()).toBe(2);
});

test("a missing, foreign, cut-off or newer backup is refused, and the data stays", async () => {
  const { dataDir, store, backup, matchCount } = await backedUp();
  await store.close();
  const other = scratchDirectory();
  const file = databaseFile(other);
  const restoring = () => restore(dataDir, file, "today");

  await expect(restoring).rejects.toThrow(/no file/);
  await query({ dataDir: other }, "create table recipes (name)");
  await expect(restoring).rejects.toThrow(/not a Fieldhouse backup/);
  writeFileSync(file, readFileSync(backup).subarray(0, 20_000));
  await expect(restoring).rejects.toThrow(/damaged/);
  copyFileSync(backup, file);
  await query({ dataDir: other }, "update schema set version = version + 1");
  await expect(restoring).rejects.toThrow(/newer Fieldhouse/);
  expect(await matchCount()).toBe(2);
});

test("there is no backing up of nothing, or onto the database itself", async () => {
  const { dataDir, backup } = await backedUp();
  await expect(() => backUp(scratchDirectory(), backup)).rejects.toThrow(/no data/);
  await expect(() => backUp(dataDir, databaseFile(dataDir))).rejects.toThrow(/database itself/);
});
