/** What a player's page shows. */

import {
  type Career,
  type GameRating,
  MATCHES_PER_PAGE,
  type PersonalBest,
  type PlayedMatch,
} from "../../../shared/protocol/records.ts";
import { verdictOf } from "../../../shared/results/verdict.ts";
import type { Db } from "../../store/tables.ts";
import { toPublicPlayer } from "../players/player-queries.ts";
import { withReplays } from "../replays/tables.ts";
import { readBoardKey } from "./editions.ts";
import { scoreOf } from "./leaderboard-queries.ts";
import { sidesOf } from "./participants.ts";
import { ratingMove } from "./result-queries.ts";
import { storedFacts } from "./stored-facts.ts";

/** How many rated matches a chart looks back over. */
const TREND_LENGTH = 100;

interface Viewing {
  playerId: string;
  /** Whether the player is looking at their own page. */
  own: boolean;
}

function seatsOf(db: Db, playerId: string) {
  return db.selectFrom("seats").where("playerId", "=", playerId).orderBy("endedAt", "desc");
}

/** `page` counts from 0. */
async function history(db: Db, { playerId, own, page }: Viewing & { page: number }) {
  // Paging before the join means that skipped seats are never joined.
  const seats = seatsOf(db, playerId).selectAll()
    .limit(MATCHES_PER_PAGE).offset(page * MATCHES_PER_PAGE);
  const rows = await withReplays(db).selectFrom(seats.as("own")).innerJoin(
    "matches",
    "matches.id",
    "matchId",
  )
    .leftJoin("replays", "replays.id", "matchId")
    .selectAll("own").select(["listed", "options", "replays.id as replayId"])
    .orderBy("endedAt", "desc").execute();
  const ids = rows.map(({ matchId }) => matchId);
  const sides = await sidesOf(db, ids);
  const factsById = await storedFacts(db, ids);
  return rows.map((row): PlayedMatch => {
    const facts = factsById.get(row.matchId)!;
    const { seats, overruled, irregularities } = verdictOf(facts);
    // The id is all that guards the replay of a private room. Strangers' matches are nobody's secret.
    const isPublic = row.listed === 1 || facts.kind === "quick";
    return {
      game: row.game,
      kind: facts.kind,
      tuned: irregularities.includes("tuned"),
      irregularities,
      options: JSON.parse(row.options),
      outcome: facts.outcome,
      sides: sides.get(row.matchId)!,
      side: row.side,
      verdict: seats[row.seat],
      overruled,
      rating: ratingMove(row),
      best: row.best === 1,
      replay: own || isPublic ? row.replayId : null,
      endedAt: row.endedAt,
    };
  });
}

async function ratingsOf(db: Db, playerId: string): Promise<GameRating[]> {
  const games = await db.selectFrom("ratings").select(["game", "matches", "wins"])
    .where("playerId", "=", playerId).orderBy("matches", "desc").orderBy("game").execute();
  return Promise.all(games.map(async (rating) => {
    const latest = await seatsOf(db, playerId).select(["ratingBefore", "ratingAfter"])
      .where("game", "=", rating.game).where("ratingAfter", "is not", null)
      .$narrowType<{ ratingBefore: number; ratingAfter: number }>().limit(TREND_LENGTH).execute();
    const trend = latest.reverse().flatMap(({ ratingBefore, ratingAfter }, index) =>
      index === 0 ? [ratingBefore, ratingAfter] : ratingAfter
    );
    return { ...rating, trend };
  }));
}

async function bestsOf(db: Db, playerId: string): Promise<PersonalBest[]> {
  const rows = await db.selectFrom("standings")
    .select(["game", "board", "withBots", "merit", "matchId"])
    .where("playerId", "=", playerId).where("period", "=", "all").where("matchId", "is not", null)
    .orderBy("withBots").execute();
  const bests = rows.map(({ game, board, withBots, merit, matchId }): PersonalBest => ({
    game,
    ...readBoardKey(board),
    withBots: withBots === 1,
    value: scoreOf(merit),
    replay: matchId!,
  }));
  return bests.sort((a, b) =>
    a.game.localeCompare(b.game) || a.board.localeCompare(b.board) || b.edition - a.edition
  );
}

function playerRow(db: Db, playerId: string) {
  return db.selectFrom("players").selectAll().where("id", "=", playerId).executeTakeFirst();
}

export const profileReads = {
  history,

  async career(db: Db, { playerId, own }: Viewing): Promise<Career | null> {
    const row = await playerRow(db, playerId);
    if (!row) return null;
    return {
      player: toPublicPlayer(row),
      own,
      joinedAt: row.createdAt,
      matchCount: row.matchCount,
      ratings: await ratingsOf(db, playerId),
      bests: await bestsOf(db, playerId),
      matches: await history(db, { playerId, own, page: 0 }),
    };
  },
};
