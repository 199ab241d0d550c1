/** The scorebook: all there is to know about a game between two pitches. */

import { flag, int, list, struct, type ValueOf } from "fieldhouse/rules";
import { PITCHER } from "../field.ts";

export const LINEUP = 9;

const clubLayout = struct({
  runs: int(),
  errors: int(),
  /** Turned by this club in the field. */
  doublePlays: int(),
  leftOnBase: int(),
  /** The player in each place of the batting order. */
  order: list(int()),
  /** The place in the order that is at bat, or due up. */
  due: int(),
  /** The player at each fielding position. */
  posts: list(int()),
  /** The pitcher's place in the order; −1 with a designated hitter. */
  pitcherPlace: int(),
  /** One bit for each player who has been in the game. */
  used: int(),
  /** The pitcher who gets the win or the loss if the lead holds. */
  ofRecord: int(),
  /** See `counts.ts`; `boxScore` unpacks them. */
  counts: list(int()),
});

const baseLayout = struct({
  /** `NOBODY` when the base is empty. */
  player: int(),
  /** The pitcher who is charged if this runner scores. */
  pitcher: int(),
  earned: flag(),
});

export const bookLayout = struct({
  /** From 1. */
  inning: int(),
  /** The side at bat. */
  batting: int(),
  outs: int(),
  /** The outs that errors have cost in this half. Runs are unearned once it should have ended. */
  outsMissed: int(),
  balls: int(),
  strikes: int(),
  /** First, second and third. */
  bases: list(baseLayout),
  /** By side. */
  clubs: list(clubLayout),
  final: flag(),
});

export type Book = ValueOf<typeof bookLayout>;
export type Club = ValueOf<typeof clubLayout>;
export type BaseRunner = ValueOf<typeof baseLayout>;

export function battingClub(book: Book): Club {
  return book.clubs[book.batting];
}

export function fieldingClub(book: Book): Club {
  return book.clubs[1 - book.batting];
}

/** The number of the player at bat. */
export function batterUp(book: Book): number {
  const club = battingClub(book);
  return club.order[club.due];
}

/** The number of the player on the mound. */
export function pitcherUp(book: Book): number {
  return fieldingClub(book).posts[PITCHER];
}

export function hasPlayed(club: Club, player: number): boolean {
  return (club.used & (1 << player)) !== 0;
}
