import { Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import { type ColumnTypes, migrate } from "./migrate.ts";
import type { Db, Tables } from "./tables.ts";

const MAX_CONNECTIONS = 5;
const CONNECT_TIMEOUT_MS = 3000;
/** Without it, a server that vanishes in mid-query would hold up the queue of writes for good. */
const QUERY_TIMEOUT_MS = 30_000;
/** Any number, the same in every process: whoever holds this lock may migrate. */
const MIGRATION_LOCK = 2567;

// Times and counts all fit a double; pg would hand them over as strings.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** How a server's connections show in `pg_stat_activity`. */
export const SERVER_APPLICATION = "fieldhouse";

export const POSTGRES_TYPES: ColumnTypes = {
  bytes: "bytea",
  serialKey: (column) => column.primaryKey().generatedByDefaultAsIdentity(),
};

/** It changes nothing in the database. A timeout of 0 is none, for bulk work. */
export function connectPostgres(url: string, application: string, queryTimeoutMs: number): Db {
  const pool = new pg.Pool({
    connectionString: url,
    application_name: application,
    max: MAX_CONNECTIONS,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: queryTimeoutMs,
  });
  // A lost connection also fails its query, which is where it is handled. Unheard, it would throw.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
}

/** Until the transaction ends, no other process makes or changes a table. */
export async function lockSchema(transaction: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
}

export async function openPostgres(url: string, queryTimeoutMs = QUERY_TIMEOUT_MS): Promise<Db> {
  const db = connectPostgres(url, SERVER_APPLICATION, queryTimeoutMs);
  try {
    await db.transaction().execute(async (transaction) => {
      await lockSchema(transaction);
      await migrate(transaction, POSTGRES_TYPES);
    });
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}
