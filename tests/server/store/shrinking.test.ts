import { copyFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { makeShrinkable } from "../../../server/store/shrinking.ts";
import { databaseFile, openFile } from "../../../server/store/sqlite-file.ts";
import { runCli, startServerProcess } from "../../support/server-process.ts";
import { until } from "../../support/visitors.ts";
import { query, scratchDirectory, testStore } from "./harness.ts";

const MEGABYTE = 1024 * 1024;
const ADMIN_TOKEN = "an admin token";

function releasedData() {
  const dataDir = scratchDirectory();
  copyFileSync("tests/fixtures/release-0.1.0/store/fieldhouse.db", databaseFile(dataDir));
  return { dataDir };
}

async function newData() {
  const location = { dataDir: scratchDirectory() };
  await (await testStore(location)).close();
  return location;
}

async function everythingIn(location) {
  const parts = await query(location, "select type, name, sql from sqlite_master order by name");
  const tables = parts.filter(({ type }) => type === "table");
  const rows = await Promise.all(
    tables.map(({ name }) => query(location, `select * from ${name}`)),
  );
  return { parts, rows };
}

const shrinks = async (location) => (await query(location, "pragma auto_vacuum"))[0].auto_vacuum;

test("a released database is made to shrink, with every row, index and counter kept", async () => {
  const location = releasedData();
  await query(location, "update sqlite_sequence set seq = seq + 5");
  const before = await everythingIn(location);
  makeShrinkable(databaseFile(location.dataDir));
  expect(await shrinks(location)).toBe(1);
  expect(await everythingIn(location)).toEqual(before);
});

test("a database that another connection has open is left as it is", async () => {
  const location = releasedData();
  using other = openFile(databaseFile(location.dataDir), { readOnly: false });
  other.exec("pragma journal_mode = wal; select * from players");
  makeShrinkable(databaseFile(location.dataDir));
  expect(await shrinks(location)).toBe(0);
});

test.each([["new", newData], ["released", releasedData]])(
  "what retention frees leaves a %s file, its backup and the admin page",
  async (_, makeData) => {
    const location = await makeData();
    await query(
      location,
      `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < 80)
       insert into replays (id, startedAt, heading, log)
       select 'old' || n, 0, '{}', randomblob(100000) from numbers`,
    );
    const file = databaseFile(location.dataDir);
    expect(statSync(file).size).toBeGreaterThan(7 * MEGABYTE);

    const settings = { DATA_DIR: location.dataDir, ADMIN_TOKEN, REPLAY_RETENTION_DAYS: "10000" };
    const server = await startServerProcess(settings);
    try {
      await until(() => expect(server.output()).toContain("Deleted 80 replays"));
      const operator = { origin: server.url, adminToken: ADMIN_TOKEN };
      const report = await callApi(operator, "GET", "storage", undefined, "admin");
      expect(report.usedBytes).toBeLessThan(MEGABYTE);
      const backup = join(scratchDirectory(), "backup.db");
      expect(runCli(["backup", backup], settings).status).toBe(0);
      expect(statSync(backup).size).toBeLessThan(MEGABYTE);
    } finally {
      await server.stop();
    }
    expect(statSync(file).size).toBeLessThan(MEGABYTE);
  },
  60_000,
);
