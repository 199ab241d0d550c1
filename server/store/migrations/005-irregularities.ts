import type { Migration } from "../migrate.ts";

export const irregularities: Migration = async (schema) => {
  await schema.alterTable("matches").addColumn("irregularities", "text").execute();
};
