/** Leaderboards are read from `standings`, in the order of its index: nothing is sorted here. */

import type { Rating } from "openskill";
import {
  DEEPEST_RANK,
  type Entry,
  type Leaderboard,
  type Period,
  RATING_BOARD,
} from "../../../shared/protocol/records.ts";
import { PUBLIC_COLUMNS, toPublicPlayer } from "../players/player-queries.ts";
import { type Db, flag } from "../../store/tables.ts";
import { sidesOf } from "./participants.ts";
import { periodKey } from "./periods.ts";

const BOARD_LENGTH = 50;

export interface BoardQuery {
  game: string;
  /** `RATING_BOARD`, or a `boardKey`. */
  board: string;
  period: Period;
  withBots: boolean;
  /** Whose own entry to find. */
  playerId: string | null;
  now: number;
}

export interface BestRun {
  matchId: string;
  side: number;
  score: number;
}

type Unranked = Omit<Entry, "rank"> & { merit: number };

/** No time is negative, and no score, so the sign says only which way is better. */
export function scoreOf(merit: number): number {
  return Math.abs(merit);
}

/** A board's lines: everyone's, or only one player's. */
function lines(db: Db, { game, board, period, withBots, now }: BoardQuery, only: string | null) {
  const all = db.selectFrom("standings").where((eb) =>
    eb.and({ period: periodKey(period, now), game, board, withBots: flag(withBots) })
  );
  if (only) return all.where("playerId", "=", only);
  // Given the index's whole order, the database drops a crew's repeats without a temporary table.
  return all.orderBy("merit", "desc").orderBy("achievedAt").orderBy("matchId").orderBy("side");
}

/** Crewmates each have a line for the run that they shared. It is one entry. */
function runs(db: Db, query: BoardQuery, only: string | null) {
  return lines(db, query, only).select(["merit", "achievedAt", "matchId", "side"]).distinct()
    .$narrowType<{ matchId: string; side: number }>();
}

async function scoreEntries(db: Db, query: BoardQuery, only: string | null): Promise<Unranked[]> {
  const rows = await runs(db, query, only).limit(BOARD_LENGTH).execute();
  const sides = await sidesOf(db, rows.map(({ matchId }) => matchId));
  return rows.map(({ merit, achievedAt, matchId, side }) => {
    const crew = sides.get(matchId)![side];
    return { merit, crew, value: scoreOf(merit), change: null, replay: matchId, achievedAt };
  });
}

async function ratingEntries(db: Db, query: BoardQuery, only: string | null): Promise<Unranked[]> {
  const rows = await lines(db, query, only).innerJoin("players", "players.id", "playerId")
    .select(["merit", "opening", "achievedAt", ...PUBLIC_COLUMNS]).limit(BOARD_LENGTH).execute();
  return rows.map(({ merit, opening, achievedAt, ...player }) => ({
    merit,
    crew: [{ occupant: "player", player: toPublicPlayer(player) }],
    value: merit,
    change: query.period === "all" ? null : merit - opening!,
    replay: null,
    achievedAt,
  }));
}

async function rankOf(db: Db, query: BoardQuery, merit: number): Promise<number | null> {
  const entries = query.board === RATING_BOARD
    ? lines(db, query, null).select("merit")
    : runs(db, query, null).$castTo<{ merit: number }>();
  const better = entries.where("merit", ">", merit).limit(DEEPEST_RANK);
  const { count } = await db.selectFrom(better.as("better"))
    .select((eb) => eb.fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
  return count < DEEPEST_RANK ? count + 1 : null;
}

function ranked({ merit: _, ...entry }: Unranked, rank: number | null): Entry {
  return { rank, ...entry };
}

export const leaderboardReads = {
  async leaderboard(db: Db, query: BoardQuery): Promise<Pick<Leaderboard, "entries" | "own">> {
    const find = query.board === RATING_BOARD ? ratingEntries : scoreEntries;
    const top = await find(db, query, null);
    const [own] = query.playerId ? await find(db, query, query.playerId) : [];
    return {
      entries: top.map((entry) =>
        ranked(entry, top.findIndex(({ merit }) => merit === entry.merit) + 1)
      ),
      own: own ? ranked(own, await rankOf(db, query, own.merit)) : null,
    };
  },

  /**
   * The run for a ghost to follow: a player's best, or with no player the record. A run with bots
   * aboard is used only when there is none without.
   */
  async bestRun(
    db: Db,
    { daily, ...rest }: Omit<BoardQuery, "period" | "withBots"> & { daily: boolean },
  ): Promise<BestRun | null> {
    for (const withBots of [false, true]) {
      const query: BoardQuery = { ...rest, withBots, period: daily ? "day" : "all" };
      const run = await runs(db, query, query.playerId).limit(1).executeTakeFirst();
      if (run) return { matchId: run.matchId, side: run.side, score: scoreOf(run.merit) };
    }
    return null;
  },

  async skill(db: Db, key: { playerId: string; game: string }): Promise<Rating | null> {
    return await db.selectFrom("ratings").select(["mu", "sigma"]).where((eb) => eb.and(key))
      .executeTakeFirst() ?? null;
  },
};
