import { readFileSync, writeFileSync } from "node:fs";
import { statfs } from "node:fs/promises";
import { join } from "node:path";
import { configure, reset } from "@logtape/logtape";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPlayers } from "../../../server/records/players/players.ts";
import { databaseFile, openFile } from "../../../server/store/sqlite-file.ts";
import { openStore } from "../../../server/cli/open-store.ts";
import { career, enrolled, play, secretOf } from "../records/results/matches.ts";
import { freshLocation, query, scratchDirectory, testStore } from "./harness.ts";

vi.mock("node:fs/promises", { spy: true });

async function captureLog() {
  const lines = [];
  await configure({
    sinks: { lines: ({ message }) => lines.push(message.join("")) },
    loggers: [{ category: "fieldhouse", sinks: ["lines"] }, { category: ["logtape", "meta"] }],
  });
  onTestFinished(reset);
  return lines;
}

test("while the file takes no writes, play goes on, the log says so, and nothing is lost", async () => {
  const log = await captureLog();
  const location = await freshLocation();
  const store = await testStore(location);
  const intruder = openFile(databaseFile(location.dataDir), { readOnly: false });
  intruder.exec("begin immediate");

  const [ann, bob] = await enrolled(store, 2);
  const saving = play(store, [[ann], [bob]], [7, 0]);
  expect(store.health()).toMatchObject({ up: false, problem: "database is locked" });
  intruder.close();

  await saving;
  expect((await career(store, bob)).matchCount).toBe(1);
  expect(store.health().up).toBe(true);
  expect(log).toEqual([expect.stringMatching(/store is down.*locked/), "The store is back."]);
});

test("a nearly full disk is reported", async () => {
  const log = await captureLog();
  expect((await testStore()).health().freeBytes).toBeGreaterThan(0);
  vi.mocked(statfs).mockResolvedValueOnce({ bavail: 2560, bsize: 4096 });
  expect((await testStore()).health()).toMatchObject({ up: true, diskNearlyFull: true });
  expect(log.at(-1)).toMatch(/nearly full: 10 MB left/);
});

test("not one byte of a newer version's file is changed", async () => {
  const location = await freshLocation();
  await query(location, "create table schema as select 999 as version");
  const before = readFileSync(databaseFile(location.dataDir));
  await expect(openStore(location)).rejects.toThrow(/format 999/);
  expect(readFileSync(databaseFile(location.dataDir)).equals(before)).toBe(true);
});

test("a data directory that cannot be made is named in the error", async () => {
  const file = join(scratchDirectory(), "file");
  writeFileSync(file, "");
  await expect(openStore({ dataDir: file })).rejects.toThrow(`Cannot open the data in ${file}`);
});

test("a deleted player's name is gone from the file itself", async () => {
  const location = await freshLocation();
  const store = await testStore(location);
  const players = createPlayers(store);
  const { id } = await players.identify(secretOf(0));
  players.update(id, { name: "Rumpelstiltskin" });
  await store.flush();
  await players.delete(id);
  await store.close();
  expect(readFileSync(databaseFile(location.dataDir)).includes("Rumpelstiltskin")).toBe(false);
});
