/** Who bats and who fields: the first lineup, and the changes that a manager may make. */

import { PITCHER, POSITIONS } from "../field.ts";
import type { Fixture } from "../sheet.ts";
import {
  BATTERS,
  DESIGNATED_HITTER,
  hitting,
  NOBODY,
  PLAYERS,
  STARTERS,
  type Team,
} from "../teams/team.ts";
import { batterUp, type Book, type Club, hasPlayed, LINEUP } from "./book.ts";
import { battingCell, COUNT_WORDS, readCount } from "./counts.ts";

export type Change =
  | { name: "swap"; args: [place: number, other: number] }
  | { name: "pinchHit"; args: [player: number] }
  | { name: "relieve"; args: [player: number] };

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, index) => from + index);
}

const POSITION_PLAYERS = range(0, BATTERS);
const RELIEVERS = range(BATTERS + STARTERS, PLAYERS);
const ARMS = [...RELIEVERS, ...range(BATTERS, BATTERS + STARTERS)];

const TOP_OF_ORDER = 5;

/** The best hitters first, with the quickest of them ahead of the sluggers. */
function battingOrder({ batters }: Team, count: number): number[] {
  const best = range(0, count).sort((a, b) => hitting(batters[b]) - hitting(batters[a]));
  const top = best.splice(0, TOP_OF_ORDER).sort((a, b) => batters[b].speed - batters[a].speed);
  return [...top, ...best];
}

function openClub(fixture: Fixture, side: number): Club {
  const starter = BATTERS + fixture.starters[side];
  const order = fixture.designatedHitter
    ? battingOrder(fixture.teams[side], DESIGNATED_HITTER + 1)
    : [...battingOrder(fixture.teams[side], DESIGNATED_HITTER), starter];
  return {
    runs: 0,
    errors: 0,
    doublePlays: 0,
    leftOnBase: 0,
    order,
    due: 0,
    posts: [starter, ...range(0, POSITIONS.length - 1)],
    pitcherPlace: fixture.designatedHitter ? NOBODY : LINEUP - 1,
    used: order.reduce((bits, player) => bits | 1 << player, 1 << starter),
    ofRecord: starter,
    counts: Array(COUNT_WORDS).fill(0),
  };
}

export function openBook(fixture: Fixture): Book {
  return {
    inning: 1,
    batting: 1 - fixture.home,
    outs: 0,
    outsMissed: 0,
    balls: 0,
    strikes: 0,
    bases: range(0, 3).map(() => ({ player: NOBODY, pitcher: NOBODY, earned: false })),
    clubs: [openClub(fixture, 0), openClub(fixture, 1)],
    final: false,
  };
}

/** The batters who have not yet played. */
export function bench(club: Club): number[] {
  return POSITION_PLAYERS.filter((player) => !hasPlayed(club, player));
}

/** The pitchers who have not yet played: the relievers, then the resting starters. */
export function bullpen(club: Club): number[] {
  return ARMS.filter((player) => !hasPlayed(club, player));
}

/** The order can be set until the club's first batter has finished. */
export function canSetOrder(club: Club): boolean {
  return club.order.every((player) =>
    readCount(club.counts, battingCell(player, "plateAppearances")) === 0
  ) && club.due === 0;
}

/** Batting for the pitcher takes them out of the game, so another must be left to pitch. */
export function canPinchHit(book: Book, side: number): boolean {
  const club = book.clubs[side];
  if (book.batting !== side || book.outs === 3 || bench(club).length === 0) return false;
  return club.due !== club.pitcherPlace || bullpen(club).length > 0;
}

export function canRelieve(book: Book, side: number): boolean {
  return book.batting !== side && bullpen(book.clubs[side]).length > 0;
}

function bringInPitcher(club: Club, player: number): void {
  club.posts[PITCHER] = player;
  if (club.pitcherPlace !== NOBODY) club.order[club.pitcherPlace] = player;
  club.used |= 1 << player;
}

/** A club that batted for its pitcher takes the field with the next one in its bullpen. */
export function takeTheField(club: Club): void {
  const replaced = club.pitcherPlace !== NOBODY &&
    club.order[club.pitcherPlace] !== club.posts[PITCHER];
  if (replaced) bringInPitcher(club, bullpen(club)[0]);
}

/** Makes a change if the rules allow it just now, and returns whether they did. */
export function makeChange(book: Book, side: number, change: Change): boolean {
  const club = book.clubs[side];
  switch (change.name) {
    case "swap": {
      if (!canSetOrder(club)) return false;
      const [place, other] = change.args;
      [club.order[place], club.order[other]] = [club.order[other], club.order[place]];
      if (club.pitcherPlace === place) club.pitcherPlace = other;
      else if (club.pitcherPlace === other) club.pitcherPlace = place;
      return true;
    }
    case "pinchHit": {
      const [player] = change.args;
      if (!canPinchHit(book, side) || hasPlayed(club, player)) return false;
      const post = club.posts.indexOf(batterUp(book));
      if (post > PITCHER) club.posts[post] = player;
      club.order[club.due] = player;
      club.used |= 1 << player;
      return true;
    }
    case "relieve": {
      const [player] = change.args;
      if (!canRelieve(book, side) || hasPlayed(club, player)) return false;
      bringInPitcher(club, player);
      return true;
    }
  }
}
