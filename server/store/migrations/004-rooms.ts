import type { Migration } from "../migrate.ts";
import { required } from "./001-records.ts";

export const rooms: Migration = async (schema) => {
  await schema.createTable("leases")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("renewedAt", "bigint", required)
    .addColumn("revoked", "integer", required)
    .execute();

  await schema.createTable("rooms")
    .addColumn("code", "text", (column) => column.primaryKey())
    .addColumn("leaseId", "text")
    .addColumn("matchId", "text")
    .addColumn("saved", "text")
    .addColumn("savedAt", "bigint", required)
    .execute();
  await schema.createIndex("roomsByMatch").on("rooms").column("matchId").execute();
};
