/** What the admin page asks of the store. */

import type { PlayerFile, PostedScore } from "../../../shared/protocol/admin.ts";
import { PUBLIC_COLUMNS, toPublicPlayer } from "../players/player-queries.ts";
import { readBoardKey } from "../results/editions.ts";
import { scoreOf } from "../results/leaderboard-queries.ts";
import type { Db } from "../../store/tables.ts";
import { type NameSearch, numbersByName } from "./name-search.ts";
import { storageReads } from "./storage-queries.ts";

const MAX_PLAYERS = 20;
const MAX_SCORES = 50;

async function scoresOf(db: Db, playerId: string): Promise<PostedScore[]> {
  const rows = await db.selectFrom("standings")
    .select(["game", "board", "merit", "matchId", "achievedAt"]).distinct()
    .where("playerId", "=", playerId).where("matchId", "is not", null)
    .$narrowType<{ matchId: string }>().orderBy("achievedAt", "desc").limit(MAX_SCORES).execute();
  return rows.map(({ merit, board, ...score }) => ({
    ...score,
    ...readBoardKey(board),
    value: scoreOf(merit),
  }));
}

async function numbersFor(db: Db, query: NameSearch): Promise<number[]> {
  const number = query.search.match(/#(\d{1,9})$/)?.[1];
  if (number) return [Number(number)];
  const player = await db.selectFrom("players").select("number").where("id", "=", query.search)
    .executeTakeFirst();
  return player ? [player.number] : numbersByName(db, query, MAX_PLAYERS);
}

export const adminReads = {
  ...storageReads,

  /** By "#number", by id, or by part of a name; the newest first. */
  async findPlayers(db: Db, query: NameSearch) {
    const numbers = await numbersFor(db, query);
    if (numbers.length === 0) return [];
    const rows = await db.selectFrom("players").select([
      ...PUBLIC_COLUMNS,
      "matchCount",
      "bannedAt",
    ])
      .where("number", "in", numbers)
      .$if(query.onlyBanned, (players) => players.where("bannedAt", "is not", null))
      .orderBy("number", "desc").execute();
    return Promise.all(rows.map(async (row): Promise<PlayerFile> => ({
      player: toPublicPlayer(row),
      matchCount: row.matchCount,
      banned: row.bannedAt !== null,
      scores: await scoresOf(db, row.id),
    })));
  },
};

export const adminWrites = {
  /** False if there is no such player. */
  async moderatePlayer(
    db: Db,
    { id, ...changes }: { id: string; name?: string; bannedAt?: number | null },
  ): Promise<boolean> {
    const updating = db.updateTable("players").set(changes).where("id", "=", id).returning("id");
    return (await updating.execute()).length > 0;
  },

  /** Takes a player's run off every leaderboard, for their whole crew. The match itself stays. */
  async removeScore(db: Db, run: { playerId: string; matchId: string }): Promise<void> {
    const seat = await db.selectFrom("seats").select(["matchId", "side"])
      .where((eb) => eb.and(run)).executeTakeFirst();
    if (!seat) return;
    // Naming the crew lets the database use the table's key.
    const crew = db.selectFrom("seats").select("playerId").where((eb) => eb.and(seat));
    await db.deleteFrom("standings").where("playerId", "in", crew).where((eb) => eb.and(seat))
      .execute();
    await db.updateTable("seats").set({ best: 0 }).where((eb) => eb.and(seat)).execute();
  },
};
