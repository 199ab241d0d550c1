import { existsSync, mkdirSync } from "node:fs";
import type { DatabaseSync, SQLInputValue } from "node:sqlite";
import { Kysely, type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import { type ColumnTypes, migrate, refuseNewer } from "./migrate.ts";
import { makeShrinkable, SHRINK_BY_ITSELF } from "./shrinking.ts";
import { databaseFile, openFile, versionOf } from "./sqlite-file.ts";
import type { Db, Tables } from "./tables.ts";

/** Lists of different lengths make different statements, so the cache needs a bound. */
const MAX_CACHED_STATEMENTS = 500;
/** The journal is cut back to this after a large write. */
const KEPT_JOURNAL_BYTES = 8 * 1024 * 1024;

/** Fits node:sqlite to the interface that Kysely expects, and parses each statement only once. */
function adapt(database: DatabaseSync): SqliteDatabase {
  const cache = new Map<string, SqliteStatement>();
  function compile(text: string): SqliteStatement {
    const statement = database.prepare(text);
    if (cache.size >= MAX_CACHED_STATEMENTS) cache.clear();
    const adapted: SqliteStatement = {
      reader: statement.columns().length > 0,
      all: (values) => statement.all(...values as SQLInputValue[]),
      run: (values) => statement.run(...values as SQLInputValue[]),
      iterate: (values) => statement.iterate(...values as SQLInputValue[]),
    };
    cache.set(text, adapted);
    return adapted;
  }
  return {
    prepare: (text) => cache.get(text) ?? compile(text),
    close: () => database.close(),
    // A full disk ends the transaction by itself. Told so, Kysely reports that and not the rollback.
    get inTransaction() {
      return database.isTransaction;
    },
  };
}

export const SQLITE_TYPES: ColumnTypes = {
  bytes: "blob",
  serialKey: (column) => column.primaryKey().autoIncrement(),
};

export function queriesOn(database: DatabaseSync): Db {
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database: adapt(database) }) });
}

export async function openSqlite(dataDir: string): Promise<Db> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const file = databaseFile(dataDir);
  const isNew = !existsSync(file);
  if (!isNew) {
    refuseNewer(versionOf(file));
    makeShrinkable(file);
  }

  const database = openFile(file, { readOnly: false });
  const db = queriesOn(database);
  try {
    if (isNew) database.exec(SHRINK_BY_ITSELF);
    // A commit reaches the disk before it is reported, and a deleted name is overwritten.
    database.exec(`pragma journal_mode = wal; pragma synchronous = full;
      pragma foreign_keys = on; pragma secure_delete = on;
      pragma journal_size_limit = ${KEPT_JOURNAL_BYTES}`);
    await db.transaction().execute((transaction) => migrate(transaction, SQLITE_TYPES));
    return db;
  } catch (error) {
    database.close();
    throw error;
  }
}
