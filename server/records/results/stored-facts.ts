/** Reads back what the verdict on a stored match rests on. */

import type { Irregularity, MatchFacts } from "../../../shared/results/verdict.ts";
import type { Db, Tables } from "../../store/tables.ts";

function irregularitiesOf(
  { irregularities, tuned }: Pick<Tables["matches"], "irregularities" | "tuned">,
): Irregularity[] {
  if (irregularities !== null) return JSON.parse(irregularities);
  return tuned ? ["tuned"] : [];
}

/** By match id. A match that has no result is left out. */
export async function storedFacts(
  db: Db,
  matchIds: readonly string[],
): Promise<Map<string, MatchFacts>> {
  if (matchIds.length === 0) return new Map();
  const rows = await db.selectFrom("seats").innerJoin("matches", "matches.id", "matchId")
    .select(["matchId", "side", "occupant", "verdict"])
    .select(["kind", "outcome", "tuned", "irregularities"])
    .where("matchId", "in", matchIds).orderBy("matchId").orderBy("seat").execute();

  const facts = new Map<string, MatchFacts>();
  for (const [id, seats] of Map.groupBy(rows, ({ matchId }) => matchId)) {
    const [match] = seats;
    facts.set(id, {
      kind: match.kind,
      outcome: JSON.parse(match.outcome),
      seats: seats.map(({ side, occupant, verdict }) => ({
        side,
        occupant,
        left: verdict === "left",
      })),
      irregularities: irregularitiesOf(match),
    });
  }
  return facts;
}
