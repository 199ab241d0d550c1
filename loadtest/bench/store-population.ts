/**
 * Fills an empty database with a busy server's history. It writes the tables in bulk, because a
 * million results recorded one by one would take many minutes.
 */

import { sql } from "kysely";
import { periodKey } from "../../server/records/results/periods.ts";
import type { Db } from "../../server/store/tables.ts";
import { card as airHockey } from "../../games/air-hockey/card.ts";
import { card as rowing } from "../../games/rowing/card.ts";
import { PERIODS } from "../../shared/protocol/records.ts";

export interface Population {
  players: number;
  results: number;
}

/** Player 0 is in one match of this many, in every game: the heaviest profile there could be. */
export const REGULAR_SHARE = 49;
export const RATED_GAME = airHockey.id;
export const TIMED_GAME = rowing.id;
export const TIMED_BOARD = rowing.boards[0].id;

/** Knuth's multiplier: it scatters neighbouring numbers, as random ids are scattered in an index. */
const SCATTER = 2654435761;
const WORD = 2 ** 32;

/** Adding `WORD` gives every id ten digits, and so the length of a real one. */
export function playerId(number: number): string {
  return `${WORD + number * SCATTER % WORD}-player-of-n`;
}

function idSql(number: string, suffix: string): string {
  return `cast(${WORD} + (${number}) * ${SCATTER} % ${WORD} as text) || '${suffix}'`;
}

function counting(count: number): string {
  return `with recursive numbers (n) as
    (select cast(0 as bigint) union all select n + 1 from numbers where n + 1 < ${count})`;
}

/**
 * Every fifth match is a time trial by a crew of two; the rest are rated duels in four games. Every
 * player is on the measured boards, for today and this week as well as for all time.
 */
function statements({ players, results }: Population, now: number): string[] {
  const isRace = "n % 5 = 4";
  const game = `case when ${isRace} then '${TIMED_GAME}' when n % 5 = 0 then '${RATED_GAME}'
    else 'duel' || cast(n % 5 as text) end`;
  const matchId = idSql("n", "-match-of-nn");
  const time = `${now} - ${results} + n`;
  const periods = PERIODS.map((period) => `select '${periodKey(period, now)}' as period`)
    .join(" union all ");
  const seatHolder = `case when seat = 0 and n % ${REGULAR_SHARE} = 0 then 0
    else 1 + (n / 5 * 2 + seat) % ${players - 1} end`;
  const rating = `case when ${isRace} then null else 700 + n * 7919 % 900 end`;

  return [
    `${counting(players)} insert into players (id, name, "character", settings, "createdAt")
      select ${idSql("n", "-player-of-n")}, 'Plucky Otter',
        '{"body":0,"colour":0,"hat":0,"stick":0}', '{}', ${now} from numbers`,
    `${counting(results)} insert into matches
      (id, game, kind, listed, tuned, options, outcome, ticks, "startedAt")
      select ${matchId}, ${game}, 'quick', 1, 0, '{"table":"classic"}',
        '{"ranks":[0,1],"scores":[7,3],"unit":"points"}', 9000, ${time} from numbers order by 1`,
    `${counting(results)} insert into seats ("matchId", seat, side, "playerId", occupant, game,
        "endedAt", verdict, "ratingBefore", "ratingAfter", best)
      select ${matchId}, seat, case when ${isRace} then 0 else seat end,
        ${idSql(seatHolder, "-player-of-n")}, 'player', ${game}, ${time}, 'won',
        ${rating}, ${rating}, 0
      from numbers, (select 0 as seat union all select 1) as pair order by 1, 2`,
    `insert into ratings ("playerId", game, mu, sigma, matches, wins)
      select "playerId", game, 25, 5, count(*), 0 from seats
      where "ratingAfter" is not null group by "playerId", game`,
    `insert into standings
      ("playerId", game, board, "withBots", period, merit, opening, "achievedAt")
      select "playerId", game, 'rating', 0, period, 700 + number * 7919 % 900, 1000, ${now} - number
      from ratings join players on id = "playerId", (${periods}) as periods`,
    `insert into standings
      ("playerId", game, board, "withBots", period, merit, "matchId", side, "achievedAt")
      select "playerId", '${TIMED_GAME}', '${TIMED_BOARD}', 0, period,
        -60000 - "endedAt" * 7919 % 90001, "matchId", 0, "endedAt"
      from seats, (${periods}) as periods where game = '${TIMED_GAME}'
      on conflict do nothing`,
  ];
}

export async function populate(db: Db, population: Population, now: number): Promise<void> {
  if (await db.selectFrom("players").select("id").limit(1).executeTakeFirst()) {
    throw new Error("The benchmark needs an empty database, and this one has players.");
  }
  for (const statement of statements(population, now)) await sql.raw(statement).execute(db);
}
