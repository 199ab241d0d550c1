import { type ColumnDefinitionBuilder as Column, sql } from "kysely";
import type { Migration } from "../migrate.ts";

export const required = (column: Column): Column => column.notNull();
const owner = (column: Column): Column =>
  column.notNull().references("players.id").onDelete("cascade");

export const records: Migration = async (schema, types) => {
  await schema.createTable("players")
    .addColumn("number", "integer", types.serialKey)
    .addColumn("id", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", required)
    .addColumn("character", "text", required)
    .addColumn("settings", "text", required)
    .addColumn("createdAt", "bigint", required)
    .addColumn("matchCount", "integer", (column) => column.notNull().defaultTo(0))
    .execute();

  await schema.createTable("devices")
    .addColumn("secretHash", "text", (column) => column.primaryKey())
    .addColumn("playerId", "text", owner)
    .execute();
  await schema.createIndex("devicesByPlayer").on("devices").column("playerId").execute();

  await schema.createTable("transfers")
    .addColumn("playerId", "text", (column) => owner(column).primaryKey())
    .addColumn("tokenHash", "text", (column) => column.notNull().unique())
    .addColumn("expiresAt", "bigint", required)
    .execute();

  await schema.createTable("documents")
    .addColumn("playerId", "text", owner)
    .addColumn("game", "text", required)
    .addColumn("key", "text", required)
    .addColumn("body", "text", required)
    .addColumn("updatedAt", "bigint", required)
    .addPrimaryKeyConstraint("documentsKey", ["playerId", "game", "key"])
    .execute();

  await schema.createTable("matches")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("game", "text", required)
    .addColumn("kind", "text", required)
    .addColumn("listed", "integer", required)
    .addColumn("tuned", "integer", required)
    .addColumn("options", "text", required)
    .addColumn("outcome", "text", required)
    .addColumn("ticks", "integer", required)
    .addColumn("startedAt", "bigint", required)
    .execute();

  await schema.createTable("seats")
    .addColumn("matchId", "text", (column) => column.notNull().references("matches.id"))
    .addColumn("seat", "integer", required)
    .addColumn("side", "integer", required)
    .addColumn("playerId", "text", (column) => column.references("players.id").onDelete("set null"))
    .addColumn("occupant", "text", required)
    .addColumn("game", "text", required)
    .addColumn("endedAt", "bigint", required)
    .addColumn("verdict", "text", required)
    .addColumn("ratingBefore", "integer")
    .addColumn("ratingAfter", "integer")
    .addColumn("best", "integer", required)
    .addPrimaryKeyConstraint("seatsKey", ["matchId", "seat"])
    .execute();
  await schema.createIndex("seatsByPlayer").on("seats").columns(["playerId", "endedAt"]).execute();
  await schema.createIndex("ratedSeats").on("seats").columns(["playerId", "game", "endedAt"])
    .where(sql.ref("ratingAfter"), "is not", null).execute();

  await schema.createTable("ratings")
    .addColumn("playerId", "text", owner)
    .addColumn("game", "text", required)
    .addColumn("mu", "double precision", required)
    .addColumn("sigma", "double precision", required)
    .addColumn("matches", "integer", required)
    .addColumn("wins", "integer", required)
    .addPrimaryKeyConstraint("ratingsKey", ["playerId", "game"])
    .execute();

  await schema.createTable("standings")
    .addColumn("playerId", "text", owner)
    .addColumn("game", "text", required)
    .addColumn("board", "text", required)
    .addColumn("withBots", "integer", required)
    .addColumn("period", "text", required)
    .addColumn("merit", "double precision", required)
    .addColumn("opening", "integer")
    .addColumn("matchId", "text")
    .addColumn("side", "integer")
    .addColumn("achievedAt", "bigint", required)
    .addPrimaryKeyConstraint("standingsKey", ["playerId", "period", "game", "board", "withBots"])
    .execute();
  // It covers the count of better entries, which would otherwise visit the table for each one.
  await schema.createIndex("standingsInOrder").on("standings")
    .columns(["period", "game", "board", "withBots", "merit desc", "achievedAt", "matchId", "side"])
    .execute();
};
