/** Checks a sheet that came from a file or the store. */

import { findMisfit } from "fieldhouse/rules";
import * as z from "zod/mini";
import { PITCHER, POSITIONS } from "./field.ts";
import { type Book, bookLayout, type Club, LINEUP } from "./scorebook/book.ts";
import { COUNT_WORDS, MOST_INNINGS } from "./scorebook/counts.ts";
import { bullpen } from "./scorebook/lineup.ts";
import { BATTERS, NOBODY, PITCHERS, PLAYERS } from "./teams/team.ts";
import { teamSchema } from "./teams/team-schema.ts";

function within(value: number, min: number, max: number): boolean {
  return value >= min && value <= max;
}

const isPlayer = (player: number) => within(player, 0, PLAYERS - 1);
const isPitcher = (player: number) => within(player, BATTERS, PLAYERS - 1);

function isSoundClub(club: Club): boolean {
  const { order, posts, pitcherPlace } = club;
  const canTakeField = pitcherPlace === NOBODY || order[pitcherPlace] === posts[PITCHER] ||
    bullpen(club).length > 0;
  return order.length === LINEUP && order.every(isPlayer) && within(club.due, 0, LINEUP - 1) &&
    posts.length === POSITIONS.length && posts.every(isPlayer) && isPitcher(posts[PITCHER]) &&
    within(pitcherPlace, NOBODY, LINEUP - 1) && canTakeField && club.counts.length === COUNT_WORDS;
}

/** Whether a scorebook is one that the rules can carry on from. */
function isSoundBook(value: unknown): value is Book {
  if (findMisfit(bookLayout, value)) return false;
  const { inning, batting, outs, balls, strikes, bases, clubs } = value as Book;
  return within(inning, 1, MOST_INNINGS) && within(batting, 0, 1) && within(outs, 0, 3) &&
    within(balls, 0, 3) && within(strikes, 0, 2) &&
    clubs.length === 2 && clubs.every(isSoundClub) && bases.length === 3 &&
    bases.every(({ player, pitcher }) =>
      player === NOBODY || isPlayer(player) && isPitcher(pitcher)
    );
}

const starter = z.int().check(z.gte(0), z.lt(PITCHERS));

const sheetSchema = z.object({
  teams: z.tuple([teamSchema, teamSchema]),
  home: z.literal([0, 1]),
  starters: z.tuple([starter, starter]),
  resume: z.optional(z.custom<Book>(isSoundBook)),
});

export function acceptsSheet(sheet: unknown): boolean {
  return sheetSchema.safeParse(sheet).success;
}
