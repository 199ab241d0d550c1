import type { Migration } from "../migrate.ts";
import { required } from "./001-records.ts";

export const replays: Migration = async (schema, types) => {
  await schema.createTable("replays")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("startedAt", "bigint", required)
    .addColumn("heading", "text", required)
    .addColumn("outcome", "text")
    .addColumn("log", types.bytes)
    .execute();
  await schema.createIndex("replaysByAge").on("replays").columns(["startedAt", "id"]).execute();

  await schema.createTable("replaySeats")
    .addColumn("replayId", "text", required)
    .addColumn("seat", "integer", required)
    .addColumn("playerId", "text", (column) => column.references("players.id").onDelete("set null"))
    .addColumn("label", "text", required)
    .addPrimaryKeyConstraint("replaySeatsKey", ["replayId", "seat"])
    .execute();
  await schema.createIndex("replaySeatsByPlayer").on("replaySeats").column("playerId").execute();

  await schema.createTable("replayParts")
    .addColumn("replayId", "text", required)
    .addColumn("start", "integer", required)
    .addColumn("savedAt", "bigint", required)
    .addColumn("bytes", types.bytes, required)
    .addPrimaryKeyConstraint("replayPartsKey", ["replayId", "start"])
    .execute();
};
