/** The little that a link's preview tells of a replay or a player. */

import type { Heading } from "../../shared/replay/format.ts";
import { verdictOf } from "../../shared/results/verdict.ts";
import { explainVerdict } from "../../shared/results/verdict-words.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import type { Db } from "../store/tables.ts";
import { labelsOf } from "./replays/read-queries.ts";
import { withReplays } from "./replays/tables.ts";
import { storedFacts } from "./results/stored-facts.ts";

export interface ReplayGist {
  game: string;
  /** The names on each side. */
  sides: string[][];
  outcome: Outcome | null;
  /** Who left, and why it does not count. */
  notes: string[];
}

export const previewReads = {
  /** Null for a match that is still on, as its replay is kept back. */
  async replayGist(db: Db, id: string): Promise<ReplayGist | null> {
    const row = await withReplays(db).selectFrom("replays").select(["heading", "outcome"])
      .where("id", "=", id).where("log", "is not", null).executeTakeFirst();
    if (!row) return null;
    const { game, setup }: Heading = JSON.parse(row.heading);
    const labels = await labelsOf(db, id);
    const facts = (await storedFacts(db, [id])).get(id);
    const sides: string[][] = [];
    for (const [seat, { name }] of labels.entries()) {
      (sides[setup.sides[seat]] ??= []).push(name);
    }
    return {
      game,
      sides,
      outcome: JSON.parse(row.outcome ?? "null"),
      notes: facts ? explainVerdict(verdictOf(facts), labels) : [],
    };
  },

  async playerGist(db: Db, id: string): Promise<{ name: string; matchCount: number } | null> {
    return await db.selectFrom("players").select(["name", "matchCount"]).where("id", "=", id)
      .executeTakeFirst() ?? null;
  },
};
