/** Copies PostgreSQL's data to the same SQLite file that any backup is, and such a file back. */

import { resolve } from "node:path";
import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { CompiledQuery, sql } from "kysely";
import { asideFile, checkBackup, writeWhole } from "./backup.ts";
import { StoreUnusable } from "./faults.ts";
import { migrate, refuseNewer } from "./migrate.ts";
import { connectPostgres, lockSchema, POSTGRES_TYPES, SERVER_APPLICATION } from "./postgres.ts";
import { openFile, versionOf } from "./sqlite-file.ts";
import { queriesOn, SQLITE_TYPES } from "./sqlite.ts";
import { layoutOf, type TableLayout } from "./table-layout.ts";
import type { Db } from "./tables.ts";

/** A row may be a whole replay, so only this many are in memory at a time. */
const ROWS_AT_ONCE = 250;

type Row = Record<string, SQLInputValue>;

const quoted = (...names: string[]) => names.map((name) => `"${name}"`).join(", ");

async function run<Result = Row>(db: Db, text: string, values: unknown[] = []): Promise<Result[]> {
  return (await db.executeQuery<Result>(CompiledQuery.raw(text, values))).rows;
}

async function connected<Result>(url: string, work: (db: Db) => Promise<Result>): Promise<Result> {
  const db = connectPostgres(url, `${SERVER_APPLICATION} backup`, 0);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** The format of its data; 0 if Fieldhouse has never written to it. */
async function versionIn(db: Db): Promise<number> {
  const [{ found }] = await run(db, `select to_regclass('"schema"') as found`);
  const row = found ? await db.selectFrom("schema").select("version").executeTakeFirst() : null;
  const version = row?.version ?? 0;
  refuseNewer(version);
  return version;
}

async function copyTableOut(db: Db, file: DatabaseSync, table: TableLayout): Promise<void> {
  const { name, columns, serial } = table;
  const insert = file.prepare(
    `insert into ${quoted(name)} (${quoted(...columns)}) values (${columns.map(() => "?")})`,
  );
  await run(db, `declare copying cursor for select ${quoted(...columns)} from ${quoted(name)}`);
  for (;;) {
    const rows = await run(db, `fetch ${ROWS_AT_ONCE} from copying`);
    if (rows.length === 0) break;
    for (const row of rows) insert.run(...columns.map((column) => row[column]));
  }
  await run(db, "close copying");
  if (!serial) return;

  // The last number that was given out may be that of a row which has since been deleted.
  const [{ last }] = await run(
    db,
    "select pg_sequence_last_value(pg_get_serial_sequence($1, $2)) as last",
    [quoted(name), serial],
  );
  if (last === null) return;
  file.prepare("delete from sqlite_sequence where name = ?").run(name);
  file.prepare("insert into sqlite_sequence values (?, cast(? as integer))").run(name, last);
}

async function copyTableIn(file: DatabaseSync, db: Db, table: TableLayout): Promise<void> {
  const { name, columns, serial } = table;
  const batch: unknown[][] = [];
  async function sendBatch(): Promise<void> {
    const rows = batch.splice(0).map((values) => sql`(${sql.join(values)})`);
    if (rows.length === 0) return;
    await sql`insert into ${sql.id(name)} (${sql.raw(quoted(...columns))}) values ${sql.join(rows)}`
      .execute(db);
  }
  for (const row of file.prepare(`select * from ${quoted(name)}`).iterate()) {
    batch.push(columns.map((column) => row[column]));
    if (batch.length === ROWS_AT_ONCE) await sendBatch();
  }
  await sendBatch();

  const last = serial &&
    file.prepare("select seq from sqlite_sequence where name = ?").get(name)?.seq;
  if (!last) return;
  await run(db, "select setval(pg_get_serial_sequence($1, $2), $3)", [quoted(name), serial, last]);
}

/** The data keeps its format, so a backup that is taken before an upgrade can undo it. */
function copyOut(db: Db, version: number, target: string): Promise<void> {
  return writeWhole(resolve(target), async (partial) => {
    using file = openFile(partial, { readOnly: false });
    file.exec("pragma synchronous = full; begin");
    await migrate(queriesOn(file), SQLITE_TYPES, version);
    for (const table of await layoutOf(version)) await copyTableOut(db, file, table);
    file.exec("commit");
  });
}

/** Servers may be running: every table is read as it stood at one moment. */
export function backUpPostgres(url: string, target: string): Promise<void> {
  return connected(
    url,
    (db) =>
      db.transaction().setIsolationLevel("repeatable read").execute(async (moment) => {
        const version = await versionIn(moment);
        if (version === 0) throw new StoreUnusable("There is no data at DATABASE_URL to back up.");
        await copyOut(moment, version, target);
      }),
  );
}

async function refuseIfInUse(db: Db): Promise<void> {
  const servers = await run(
    db,
    "select 1 from pg_stat_activity where datname = current_database() and application_name = $1",
    [SERVER_APPLICATION],
  );
  if (servers.length === 0) return;
  throw new StoreUnusable("A server is using the database at DATABASE_URL. Stop it, then restore.");
}

async function holdsRecords(db: Db): Promise<boolean> {
  const rows = await run(db, "select 1 from players union all select 1 from matches limit 1");
  return rows.length > 0;
}

export interface RestoreOptions {
  /** Whether players and matches may be replaced. They are then backed up to `dataDir` first. */
  force: boolean;
  dataDir: string;
  stamp: string;
}

/** Drops Fieldhouse's tables, and no others. Returns where their data was put, if it had to be. */
async function clear(db: Db, { force, dataDir, stamp }: RestoreOptions): Promise<string | null> {
  const version = await versionIn(db);
  if (version === 0) return null;
  const tables = quoted("schema", ...(await layoutOf(version)).map(({ name }) => name));
  await run(db, `lock table ${tables}`);

  const aside = await holdsRecords(db) ? asideFile(dataDir, stamp) : null;
  if (aside && !force) {
    throw new StoreUnusable(
      "The database at DATABASE_URL has players or matches already. Add --force to replace them.",
    );
  }
  if (aside) await copyOut(db, version, aside);
  await run(db, `drop table ${tables}`);
  return aside;
}

/** It is one transaction, so a failure changes nothing. Returns where the old data was put. */
export function restorePostgres(
  url: string,
  source: string,
  options: RestoreOptions,
): Promise<string | null> {
  checkBackup(source);
  const version = versionOf(source);
  return connected(url, (db) =>
    db.transaction().execute(async (transaction) => {
      await lockSchema(transaction);
      await refuseIfInUse(transaction);
      const aside = await clear(transaction, options);

      // The rows go into the tables of their own day, and are then upgraded like any others.
      await migrate(transaction, POSTGRES_TYPES, version);
      using file = openFile(source, { readOnly: true });
      file.exec("begin");
      for (const table of await layoutOf(version)) await copyTableIn(file, transaction, table);
      await migrate(transaction, POSTGRES_TYPES);
      return aside;
    }));
}
