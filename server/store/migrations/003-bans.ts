import type { Migration } from "../migrate.ts";

export const bans: Migration = async (schema) => {
  await schema.alterTable("players").addColumn("bannedAt", "bigint").execute();
};
