import type { Migration } from "../migrate.ts";
import { required } from "./001-records.ts";

export const fairBoards: Migration = async (schema) => {
  await schema.createTable("serverKeys")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("value", "text", required)
    .execute();

  await schema.alterTable("seats").addColumn("discount", "text").execute();
  await schema.alterTable("seats")
    .addColumn("metNewNeighbour", "integer", (column) => column.notNull().defaultTo(0)).execute();
};
