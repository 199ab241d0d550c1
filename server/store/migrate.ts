/** Brings a database up to this version's tables, or refuses one from a later version. */

import type { ColumnDefinitionBuilder, SchemaModule } from "kysely";
import { StoreUnusable } from "./faults.ts";
import { records } from "./migrations/001-records.ts";
import { replays } from "./migrations/002-replays.ts";
import { bans } from "./migrations/003-bans.ts";
import { rooms } from "./migrations/004-rooms.ts";
import { irregularities } from "./migrations/005-irregularities.ts";
import { fairBoards } from "./migrations/006-fair-boards.ts";
import { identity } from "./migrations/007-identity.ts";
import type { Db } from "./tables.ts";

/** The few column definitions that the two databases spell differently. */
export interface ColumnTypes {
  bytes: "blob" | "bytea";
  /** Makes an integer column a primary key that counts up by itself. */
  serialKey(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder;
}

export type Migration = (schema: SchemaModule, types: ColumnTypes) => Promise<void>;

/** A database's version is how many of these it has had. Append; never edit a released one. */
const MIGRATIONS: readonly Migration[] = [
  records,
  replays,
  bans,
  rooms,
  irregularities,
  fairBoards,
  identity,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

export function refuseNewer(version: number): void {
  if (version <= SCHEMA_VERSION) return;
  throw new StoreUnusable(
    `This data is from a newer Fieldhouse (format ${version}; this one reads up to ` +
      `${SCHEMA_VERSION}). It was left untouched. Upgrade Fieldhouse to use it.`,
  );
}

/** Run it in a transaction that no other process can be in, so a crash leaves no half-made table. */
export async function migrate(db: Db, types: ColumnTypes, target = SCHEMA_VERSION): Promise<void> {
  await db.schema.createTable("schema").ifNotExists()
    .addColumn("version", "integer", (column) => column.notNull())
    .addColumn("checkedAt", "bigint", (column) => column.notNull())
    .execute();
  const { version = 0 } = await db.selectFrom("schema").select("version").executeTakeFirst() ?? {};
  refuseNewer(version);
  if (version >= target) return;

  for (const migration of MIGRATIONS.slice(version, target)) await migration(db.schema, types);
  await db.deleteFrom("schema").execute();
  await db.insertInto("schema").values({ version: target, checkedAt: 0 }).execute();
}
