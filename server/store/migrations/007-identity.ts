import type { Migration } from "../migrate.ts";
import { required } from "./001-records.ts";

export const identity: Migration = async (schema) => {
  await schema.createTable("recoveryCodes")
    .addColumn(
      "playerId",
      "text",
      (column) => column.primaryKey().references("players.id").onDelete("cascade"),
    )
    .addColumn("codeHash", "text", (column) => column.notNull().unique())
    .execute();

  await schema.createTable("deviceGenerations")
    .addColumn("secretHash", "text", (column) => column.primaryKey())
    .addColumn("generation", "integer", required)
    .execute();
};
