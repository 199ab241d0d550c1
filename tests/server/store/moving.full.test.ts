/** `backup` and `restore` between SQLite and a real PostgreSQL, as an operator runs them. */

import { copyFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { databaseFile, openFile, versionOf } from "../../../server/store/sqlite-file.ts";
import { RELEASED, releasedData } from "../../support/release.ts";
import { runCli, startServerProcess } from "../../support/server-process.ts";
import { enrolled } from "../records/results/matches.ts";
import { query, scratchDirectory, testStore } from "./harness.ts";
import { startPostgres } from "./postgres-server.ts";

let postgres;
beforeAll(async () => postgres = await startPostgres());
afterAll(() => postgres?.remove());

async function emptyPostgres(dataDir = scratchDirectory()) {
  const databaseUrl = await postgres.createDatabase();
  const settings = { DATA_DIR: dataDir, DATABASE_URL: databaseUrl };
  return { dataDir, databaseUrl, settings, cli: (...words) => runCli(words, settings) };
}

const SUCCESS = { status: 0, stderr: "" };
const refusal = (words) => ({ status: 1, stderr: expect.stringMatching(words) });

/** All that a file holds: its tables and indexes, its sequences, and its rows in any order. */
function contentsOf(file) {
  using database = openFile(file, { readOnly: true });
  const parts = database.prepare("select type, name, sql from sqlite_master order by name").all();
  return parts.map(({ type, name, sql }) => {
    const rows = type === "table" ? database.prepare(`select * from "${name}"`).all() : [];
    return { name, sql, rows: rows.map((row) => JSON.stringify(row)).sort() };
  });
}

test("an empty PostgreSQL says how to move the release's data, which it then serves", async () => {
  const { dataDir, settings, cli } = await emptyPostgres(releasedData());
  const empty = await startServerProcess(settings);
  onTestFinished(empty.stop);
  const file = databaseFile(dataDir);
  expect(empty.output()).toMatch(/has no players.*fieldhouse restore/);
  expect(cli("restore", file, "--force")).toMatchObject(refusal(/Stop it/));
  await empty.stop();

  expect(cli("restore", file)).toMatchObject(SUCCESS);
  expect(versionOf(file)).toBe(4);
  const server = await startServerProcess(settings);
  onTestFinished(server.stop);
  expect(server.output()).not.toMatch(/has no players/);
  for (const { player, path, answer } of RELEASED.answers) {
    const caller = { origin: server.url, secret: RELEASED.secrets[player] };
    const address = path.startsWith("leaderboards") ? `${path}?edition=1` : path;
    expect(await callApi(caller, "GET", address), path).toMatchObject(answer);
  }
  expect(cli("backup", join(dataDir, "live.db"))).toMatchObject(SUCCESS);
});

test("data that goes to PostgreSQL and back is the same, and no number is given out twice", async () => {
  const source = { dataDir: releasedData() };
  await (await testStore(source)).close();
  // More rows than are copied at once, and the last numbers belong to players who have gone.
  await query(
    source,
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < 700)
     insert into players (id, name, character, settings, createdAt)
     select 'extra' || i, 'Zoë "' || i || '"', '{}', '{}', 1900000000000 from n`,
  );
  const [{ last }] = await query(source, "select max(number) as last from players");
  await query(source, `delete from players where number > ${last - 5}`);
  const [there, back] = ["there.db", "back.db"].map((name) => join(scratchDirectory(), name));
  expect(runCli(["backup", there], { DATA_DIR: source.dataDir })).toMatchObject(SUCCESS);

  const target = await emptyPostgres();
  expect(target.cli("backup", back)).toMatchObject(refusal(/no data/));
  expect(target.cli("restore", there)).toMatchObject(SUCCESS);
  expect(target.cli("backup", back)).toMatchObject(SUCCESS);
  expect(contentsOf(back)).toEqual(contentsOf(there));
  expect(statSync(back).mode).toBe(statSync(there).mode);

  const embedded = { dataDir: scratchDirectory() };
  expect(runCli(["restore", back], { DATA_DIR: embedded.dataDir })).toMatchObject(SUCCESS);
  for (const location of [target, embedded]) {
    const store = await testStore(location);
    const [id] = await enrolled(store, 1);
    await store.flush();
    expect(await query(location, `select number from players where id = '${id}'`))
      .toEqual([{ number: last + 1 }]);
  }
});

test("PostgreSQL's players are replaced only by force and by a whole backup, and are kept", async () => {
  const target = await emptyPostgres();
  const store = await testStore(target);
  const [id] = await enrolled(store, 1);
  await store.close();
  await query(target, "create table recipes as select 'soup' as name");
  const players = () => query(target, "select id from players");
  const backup = databaseFile(releasedData());

  expect(target.cli("restore", backup)).toMatchObject(refusal(/--force/));
  // SQLite takes a value of the wrong type, which PostgreSQL meets only in mid-restore.
  const spoilt = { dataDir: releasedData() };
  await query(spoilt, "update seats set side = 'left'");
  expect(target.cli("restore", databaseFile(spoilt.dataDir), "--force"))
    .toMatchObject(refusal(/restore failed/));
  expect(await players()).toEqual([{ id }]);

  const { stdout } = target.cli("restore", backup, "--force");
  expect(await players()).not.toContainEqual({ id });
  expect(await query(target, "select name from recipes")).toEqual([{ name: "soup" }]);
  const kept = { dataDir: scratchDirectory() };
  copyFileSync(stdout.match(/kept in (.*)\.\n/)[1], databaseFile(kept.dataDir));
  expect(await query(kept, "select id from players")).toEqual([{ id }]);
  expect(readdirSync(target.dataDir).filter((name) => name.endsWith(".partial"))).toEqual([]);
});
