import type { Participant } from "../../../shared/protocol/records.ts";
import { PUBLIC_COLUMNS, toPublicPlayer } from "../players/player-queries.ts";
import type { Db } from "../../store/tables.ts";

/** By match id: who played for each side, under the names that they have today. */
export async function sidesOf(db: Db, matchIds: string[]): Promise<Map<string, Participant[][]>> {
  const sides = new Map<string, Participant[][]>(matchIds.map((id) => [id, []]));
  if (matchIds.length === 0) return sides;
  const rows = await db.selectFrom("seats").leftJoin("players", "players.id", "seats.playerId")
    .select(["matchId", "side", "occupant", "verdict", ...PUBLIC_COLUMNS])
    .where("matchId", "in", matchIds).orderBy("matchId").orderBy("seat").execute();
  for (const { matchId, side, occupant, verdict, ...player } of rows) {
    const crew = sides.get(matchId)![side] ??= [];
    // The join leaves a player's columns all null or all filled.
    crew.push({
      occupant,
      player: player.id === null ? null : toPublicPlayer(player as never),
      ...verdict === "left" && { left: true },
    });
  }
  return sides;
}
