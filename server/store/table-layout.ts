/** Which tables a format has, as its migrations make them, so that no copy needs a list of them. */

import { DatabaseSync } from "node:sqlite";
import { migrate } from "./migrate.ts";
import { queriesOn, SQLITE_TYPES } from "./sqlite.ts";

export interface TableLayout {
  name: string;
  columns: string[];
  /** The column that counts up by itself, if it has one. */
  serial: string | null;
}

/** Each table comes after those that it refers to. `schema` is left out: `migrate` fills it. */
export async function layoutOf(version: number): Promise<TableLayout[]> {
  using database = new DatabaseSync(":memory:");
  await migrate(queriesOn(database), SQLITE_TYPES, version);
  const list = (query: string, ...values: string[]) =>
    database.prepare(query).all(...values).map((row) => String(Object.values(row)[0]));

  const tables = "select name from sqlite_master where type = 'table'";
  const counting = list(`${tables} and sql like '% autoincrement%'`);
  const seen = new Set(["schema"]);
  const layout: TableLayout[] = [];

  function add(name: string): void {
    if (seen.has(name)) return;
    seen.add(name);
    list(`select "table" from pragma_foreign_key_list(?)`, name).forEach(add);
    const columns = list("select name from pragma_table_info(?)", name);
    const [key] = list("select name from pragma_table_info(?) where pk", name);
    layout.push({ name, columns, serial: counting.includes(name) ? key : null });
  }

  list(`${tables} and name not like 'sqlite%'`).forEach(add);
  return layout;
}
