/** What the database holds, by size. It reads samples, so that no write waits behind it. */

import { sql } from "kysely";
import {
  STORAGE_KINDS,
  type StorageKind,
  type StoragePart,
} from "../../../shared/protocol/admin.ts";
import type { Db } from "../../store/tables.ts";

const SAMPLED_ROWS = 500;

interface Measure {
  table: string;
  /** Its values are random, so the first rows in its order are a fair sample. */
  key: string;
  /** The columns whose size varies much. */
  columns: string[];
  /** The rest of a row, with its rows in other tables and in indexes. */
  otherBytes: number;
}

const MEASURES: Record<StorageKind, Measure> = {
  replays: { table: "replays", key: "id", columns: ["heading", "log"], otherBytes: 600 },
  documents: { table: "documents", key: "playerId", columns: ["body"], otherBytes: 150 },
  results: { table: "matches", key: "id", columns: ["options", "outcome"], otherBytes: 500 },
  players: { table: "players", key: "id", columns: ["character", "settings"], otherBytes: 350 },
};

async function measure(db: Db, kind: StorageKind): Promise<StoragePart> {
  const { table, key, columns, otherBytes } = MEASURES[kind];
  const lengths = columns.map((column) => sql`coalesce(length(${sql.ref(column)}), 0)`);
  const { rows: [{ count, average }] } = await sql<{ count: number; average: unknown }>`
    select (select count(*) from ${sql.table(table)}) as count, avg(bytes) as average from (
      select ${sql.join(lengths, sql` + `)} as bytes from ${sql.table(table)}
      order by ${sql.ref(key)} limit ${sql.lit(SAMPLED_ROWS)}
    ) as sample`.execute(db);
  return { kind, count, bytes: Math.round(count * (Number(average) + otherBytes)) };
}

export const storageReads = {
  async storageParts(db: Db, _: null): Promise<StoragePart[]> {
    const parts: StoragePart[] = [];
    for (const kind of STORAGE_KINDS) parts.push(await measure(db, kind));
    return parts;
  },

  async databaseBytes(db: Db, { embedded }: { embedded: boolean }): Promise<number> {
    const query = embedded
      ? sql<{ bytes: number }>`select page_count * page_size as bytes
          from pragma_page_count, pragma_page_size`
      : sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`;
    return (await query.execute(db)).rows[0].bytes;
  },
};
