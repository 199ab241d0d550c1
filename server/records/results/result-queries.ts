/** Stores a result, with all that follows from it, in one transaction and exactly once. */

import type { Listing, SavedResult } from "../../../shared/protocol/party-view.ts";
import { PERIODS } from "../../../shared/protocol/records.ts";
import type { Board } from "../../../shared/sim/card.ts";
import { type Db, flag, type Tables } from "../../store/tables.ts";
import { boardKey } from "./editions.ts";
import type { JudgedMatch, JudgedSeat } from "./judging.ts";
import { periodKey } from "./periods.ts";
import { moveRatings } from "./rating-queries.ts";
import { inEveryPeriod, STANDING_KEY } from "./standings.ts";

type RatingMove = SavedResult["ratings"][number];

/**
 * Counts the match for its players, and returns its seats without those who deleted themselves
 * during it. The update also locks their rows, so that two servers cannot rate one player at once.
 */
async function countMatch(db: Db, seats: JudgedSeat[]): Promise<JudgedSeat[]> {
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  if (ids.length === 0) return seats;
  const present = await db.updateTable("players").where("id", "in", ids)
    .set((eb) => ({ matchCount: eb("matchCount", "+", 1) })).returning("id").execute();
  return seats.map((seat) =>
    present.some(({ id }) => id === seat.playerId) ? seat : { ...seat, playerId: null }
  );
}

/** Puts a seat's score on a board wherever it beats the player's own. True for an all-time best. */
async function postScore(db: Db, match: JudgedMatch, board: Board, seat: JudgedSeat) {
  const { playerId, side } = seat;
  const score = match.outcome.scores[side];
  if (!playerId || score === null || seat.left) return false;

  const merit = board.unit === "ms" ? -score : score;
  const run = { merit, matchId: match.id, side, achievedAt: match.endedAt };
  const line = {
    playerId,
    game: match.game,
    board: boardKey(board),
    withBots: flag(seat.withBots),
  };
  // A daily challenge belongs to the day whose seed it was played on, even if it ran past midnight.
  const time = board.daily ? match.startedAt : match.endedAt;
  const improved = await db.insertInto("standings")
    .values(inEveryPeriod(time, { ...line, ...run, opening: null }))
    .onConflict((conflict) =>
      conflict.columns(STANDING_KEY).doUpdateSet(run).where("standings.merit", "<", merit)
    )
    .returning("period").execute();
  return improved.some(({ period }) => period === "all");
}

export function ratingMove(
  { ratingBefore, ratingAfter }: Pick<Tables["seats"], "ratingBefore" | "ratingAfter">,
): RatingMove {
  if (ratingBefore === null || ratingAfter === null) return null;
  return { before: ratingBefore, after: ratingAfter };
}

/** For each side and board, the longest period whose board shows the run; a daily board's shortest. */
async function listingsOf(db: Db, match: JudgedMatch): Promise<Listing[]> {
  const ids = match.seats.flatMap(({ playerId }) => playerId ?? []);
  if (ids.length === 0 || match.boards.length === 0) return [];
  const lines = await db.selectFrom("standings").select(["side", "board", "period", "withBots"])
    .where("playerId", "in", ids)
    .where("period", "in", PERIODS.map((period) => periodKey(period, match.endedAt)))
    .where("matchId", "=", match.id).execute();

  return match.boards.flatMap((board) =>
    match.outcome.ranks.flatMap((_, side): Listing[] => {
      const own = lines.filter((line) => line.board === boardKey(board) && line.side === side);
      const period = (board.daily ? PERIODS : PERIODS.toReversed()).find((period) =>
        own.some((line) => line.period === periodKey(period, match.endedAt))
      );
      return period ? [{ side, board: board.id, period, withBots: own[0].withBots === 1 }] : [];
    })
  );
}

async function summarise(
  db: Db,
  match: JudgedMatch,
  seats: Tables["seats"][],
): Promise<SavedResult> {
  return {
    ratings: seats.map(ratingMove),
    discounts: seats.map(({ discount }) => discount),
    bests: seats.filter(({ best }) => best).map(({ seat }) => seat),
    listings: await listingsOf(db, match),
  };
}

export const resultWrites = {
  async recordResult(db: Db, match: JudgedMatch): Promise<SavedResult> {
    const { id, game, kind, ticks, startedAt, endedAt, verdict: { irregularities } } = match;
    const isNew = await db.insertInto("matches").values({
      ...{ id, game, kind, ticks, startedAt },
      listed: flag(match.listed),
      tuned: flag(irregularities.includes("tuned")),
      irregularities: JSON.stringify(irregularities),
      options: JSON.stringify(match.options),
      outcome: JSON.stringify(match.outcome),
    }).onConflict((conflict) => conflict.doNothing()).returning("id").executeTakeFirst();
    if (!isNew) {
      const saved = db.selectFrom("seats").selectAll().where("matchId", "=", id).orderBy("seat");
      return summarise(db, match, await saved.execute());
    }

    const seats = await countMatch(db, match.seats);
    const moves = await moveRatings(db, match, seats);
    const rows: Tables["seats"][] = [];
    for (const [index, seat] of seats.entries()) {
      let isBest = false;
      for (const board of match.boards) isBest = await postScore(db, match, board, seat) || isBest;
      const { side, playerId, occupant, verdict } = seat;
      rows.push({
        ...{ matchId: id, seat: index, side, playerId, occupant, game, endedAt, verdict },
        ...moves[index],
        best: flag(isBest),
      });
    }
    await db.insertInto("seats").values(rows).execute();
    return summarise(db, match, rows);
  },
};
