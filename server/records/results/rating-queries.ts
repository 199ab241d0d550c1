/** Moves the ratings of a match's players, each by the share that their recent matches leave. */

import type { Rating } from "openskill";
import { RATING_BOARD } from "../../../shared/protocol/records.ts";
import { type Db, flag, type Tables } from "../../store/tables.ts";
import type { JudgedMatch, JudgedSeat } from "./judging.ts";
import {
  type Claim,
  FADE_WINDOW_MS,
  NEWCOMER_MATCHES,
  partWay,
  type Rival,
  shareOf,
} from "./rating-shares.ts";
import { NEWCOMER, rateMatch, shownRating } from "./ratings.ts";
import { inEveryPeriod, STANDING_KEY } from "./standings.ts";

/** What a seat's row says of its player's rating. */
export type RatingColumns = Pick<
  Tables["seats"],
  "ratingBefore" | "ratingAfter" | "discount" | "metNewNeighbour"
>;

const UNRATED: RatingColumns = {
  ratingBefore: null,
  ratingAfter: null,
  discount: null,
  metNewNeighbour: 0,
};

function ratedSeats(db: Db, game: string, playerId: string) {
  return db.selectFrom("seats as own").where("own.playerId", "=", playerId)
    .where("own.game", "=", game).where("own.ratingAfter", "is not", null);
}

/** What is known of a player's past. One who has deleted their data has none. */
async function pastOf(db: Db, { game, endedAt }: JudgedMatch, { playerId }: JudgedSeat) {
  if (!playerId) return { isNewcomer: true, beaten: [], winsOverNewNeighbours: 0 };
  const seenOut = await ratedSeats(db, game, playerId).select("own.matchId")
    .where("own.verdict", "!=", "left").limit(NEWCOMER_MATCHES).execute();
  const wins = await ratedSeats(db, game, playerId)
    .innerJoin("seats as rival", "rival.matchId", "own.matchId")
    .select(["own.matchId", "own.metNewNeighbour", "rival.playerId"])
    .whereRef("rival.side", "!=", "own.side")
    .whereRef("own.ratingAfter", ">", "own.ratingBefore")
    .where("own.endedAt", ">", endedAt - FADE_WINDOW_MS).execute();
  const overNewNeighbours = wins.filter((win) => win.metNewNeighbour).map((win) => win.matchId);
  return {
    isNewcomer: seenOut.length < NEWCOMER_MATCHES,
    /** A player's id, once for each recent win over them. */
    beaten: wins.flatMap((win) => win.playerId ?? []),
    winsOverNewNeighbours: new Set(overNewNeighbours).size,
  };
}

type Entrant = JudgedSeat & Awaited<ReturnType<typeof pastOf>> & {
  index: number;
  row: Tables["ratings"] | undefined;
  skill: Rating;
};

/** A bot or guest who makes up a team counts as a newcomer. A side of only bots is left out. */
async function entrantsOf(db: Db, match: JudgedMatch, seats: JudgedSeat[]): Promise<Entrant[]> {
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  if (ids.length === 0) return [];
  const rows = await db.selectFrom("ratings").selectAll()
    .where("playerId", "in", ids).where("game", "=", match.game).execute();
  const entrants: Entrant[] = [];
  for (const [index, seat] of seats.entries()) {
    if (!seats.some(({ side, occupant }) => side === seat.side && occupant === "player")) continue;
    const row = rows.find(({ playerId }) => playerId === seat.playerId);
    const { mu, sigma } = row ?? NEWCOMER;
    entrants.push({ ...seat, ...await pastOf(db, match, seat), index, row, skill: { mu, sigma } });
  }
  return entrants;
}

function rivalOf(own: Entrant, other: Entrant): Rival {
  return {
    leftEarly: other.leftEarly,
    isNewNeighbour: other.isNewcomer && own.network !== null && own.network === other.network,
    winsOver: own.beaten.filter((id) => id === other.playerId).length,
    lossesTo: other.beaten.filter((id) => id === own.playerId).length,
  };
}

function claimOf(own: Entrant, entrants: Entrant[], fullSkill: Rating): Claim {
  const others = entrants.filter(({ side, occupant }) =>
    side !== own.side && occupant === "player"
  );
  return {
    left: own.left,
    gains: shownRating(fullSkill) >= shownRating(own.skill),
    winsOverNewNeighbours: own.winsOverNewNeighbours,
    rivals: others.map((other) => rivalOf(own, other)),
  };
}

async function saveRating(
  db: Db,
  { game, endedAt }: JudgedMatch,
  playerId: string,
  { row, verdict, skill: before }: Entrant,
  skill: Rating,
): Promise<void> {
  const rating = {
    ...skill,
    matches: (row?.matches ?? 0) + 1,
    wins: (row?.wins ?? 0) + flag(verdict === "won"),
  };
  await db.insertInto("ratings").values({ playerId, game, ...rating })
    .onConflict((conflict) => conflict.columns(["playerId", "game"]).doUpdateSet(rating))
    .execute();

  const latest = { merit: shownRating(skill), achievedAt: endedAt };
  const line = { playerId, game, board: RATING_BOARD, opening: shownRating(before), ...latest };
  await db.insertInto("standings")
    .values(inEveryPeriod(endedAt, { ...line, withBots: 0, matchId: null, side: null }))
    .onConflict((conflict) => conflict.columns(STANDING_KEY).doUpdateSet(latest)).execute();
}

/** By seat. For a player whose share is nothing, the match is not a rated one. */
export async function moveRatings(
  db: Db,
  match: JudgedMatch,
  seats: JudgedSeat[],
): Promise<RatingColumns[]> {
  const columns = seats.map(() => ({ ...UNRATED }));
  if (!match.verdict.countsFor.ratings) return columns;
  const entrants = await entrantsOf(db, match, seats);
  const fullSkills = rateMatch(entrants, match.verdict.ranks);

  for (const [at, entrant] of entrants.entries()) {
    const { playerId, index } = entrant;
    if (!playerId) continue;
    const claim = claimOf(entrant, entrants, fullSkills[at]);
    const { fraction, discount } = shareOf(claim);
    columns[index].discount = discount;
    if (fraction === 0) continue;

    const skill = partWay(entrant.skill, fullSkills[at], fraction);
    await saveRating(db, match, playerId, entrant, skill);
    columns[index] = {
      ratingBefore: shownRating(entrant.skill),
      ratingAfter: shownRating(skill),
      discount,
      metNewNeighbour: flag(claim.rivals.some((rival) => rival.isNewNeighbour)),
    };
  }
  return columns;
}
