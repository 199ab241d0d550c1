/** What each pitch and each play does to the scorebook. */

import { clone } from "fieldhouse/rules";
import { FIRST, HOME, PITCHER, SECOND, THIRD } from "../field.ts";
import type { Fixture } from "../sheet.ts";
import { NOBODY } from "../teams/team.ts";
import {
  type BaseRunner,
  batterUp,
  battingClub,
  type Book,
  bookLayout,
  fieldingClub,
  LINEUP,
  pitcherUp,
} from "./book.ts";
import {
  addCount,
  battingCell,
  type BattingStat,
  inningCell,
  MOST_INNINGS,
  pitchingCell,
  type PitchingStat,
  readCount,
} from "./counts.ts";
import { openBook, takeTheField } from "./lineup.ts";

/** In `Result.ends`: put out, or neither out nor safe, because absent or the inning ended. */
export const OUT = -1;
export const NOWHERE = 0;

/** How a plate appearance ended. */
export interface Result {
  credit: "out" | "hit" | "choice" | "error" | "sacrificeFly" | "sacrificeBunt" | "free";
  /** For a hit: how many bases it is worth. */
  bases: number;
  /** For the batter, then the runners from first, second and third: the base where each ends. */
  ends: readonly number[];
}

export type PitchCall = "ball" | "strike" | "miss" | "walk" | "hitBatter" | "strikeout";

const HIT_KINDS = { [SECOND]: "doubles", [THIRD]: "triples", [HOME]: "homeRuns" } as const;

function creditBatter(book: Book, stat: BattingStat, player = batterUp(book)): void {
  addCount(battingClub(book).counts, battingCell(player, stat));
}

function chargePitcher(book: Book, stat: PitchingStat, player = pitcherUp(book)): void {
  addCount(fieldingClub(book).counts, pitchingCell(player, stat));
}

export function pitchesThrown(book: Book): number {
  return readCount(fieldingClub(book).counts, pitchingCell(pitcherUp(book), "pitches"));
}

export function isOccupied(book: Book, base: number): boolean {
  return book.bases[base - 1].player !== NOBODY;
}

function homeHasWon(fixture: Fixture, book: Book): boolean {
  return book.inning >= fixture.innings &&
    book.clubs[fixture.home].runs > book.clubs[1 - fixture.home].runs;
}

function isWalkOff(fixture: Fixture, book: Book): boolean {
  return book.batting === fixture.home && homeHasWon(fixture, book);
}

function scoreRun(book: Book, runner: BaseRunner, earned: boolean): void {
  const batting = battingClub(book);
  const fielding = fieldingClub(book);
  if (++batting.runs === fielding.runs + 1) {
    batting.ofRecord = batting.posts[PITCHER];
    fielding.ofRecord = runner.pitcher;
  }
  addCount(batting.counts, inningCell(book.inning));
  creditBatter(book, "runs", runner.player);
  chargePitcher(book, "runs", runner.pitcher);
  if (earned) chargePitcher(book, "earnedRuns", runner.pitcher);
}

function moveRunners(fixture: Fixture, book: Book, { credit, bases, ends }: Result): void {
  const outs = ends.filter((end) => end === OUT).length;
  const batter = { player: batterUp(book), pitcher: pitcherUp(book), earned: credit !== "error" };
  const runners = [batter, ...book.bases.map((base) => ({ ...base }))];
  for (const base of book.bases) base.player = NOBODY;

  for (let from = THIRD; from >= 0; from--) {
    const runner = runners[from];
    const end = ends[from];
    if (runner.player === NOBODY || end === OUT) continue;
    // The game ends as the winning run scores, unless the ball has left the park.
    const counts = end === HOME && (bases === HOME || !isWalkOff(fixture, book));
    if (counts) {
      scoreRun(book, runner, runner.earned && book.outs + book.outsMissed < 3);
      if (credit !== "error" && outs < 2) creditBatter(book, "runsBattedIn");
    } else if (end === NOWHERE || end === HOME) battingClub(book).leftOnBase++;
    else Object.assign(book.bases[end - 1], runner);
  }

  for (let out = 0; out < outs; out++) chargePitcher(book, "outs");
  book.outs += outs;
  if (outs >= 2) fieldingClub(book).doublePlays++;
}

/** A one-inning game is meant to be short, so it is a tie if it is level after this many. */
const SHOWDOWN_INNINGS = 2;

function isLastOut(fixture: Fixture, book: Book): boolean {
  if (book.outs < 3 || book.inning < fixture.innings) return false;
  if (book.batting !== fixture.home) return homeHasWon(fixture, book);
  const lastInning = fixture.innings === 1 ? SHOWDOWN_INNINGS : MOST_INNINGS;
  return book.clubs[0].runs !== book.clubs[1].runs || book.inning >= lastInning;
}

function finishAppearance(fixture: Fixture, book: Book, result: Result): void {
  const { credit, bases } = result;
  creditBatter(book, "plateAppearances");
  if (credit === "sacrificeFly") creditBatter(book, "sacrificeFlies");
  else if (credit !== "free" && credit !== "sacrificeBunt") creditBatter(book, "atBats");
  if (credit === "error") {
    fieldingClub(book).errors++;
    book.outsMissed++;
  }
  if (credit === "hit") {
    creditBatter(book, "hits");
    chargePitcher(book, "hits");
    if (bases > FIRST) creditBatter(book, HIT_KINDS[bases as keyof typeof HIT_KINDS]);
    if (bases === HOME) chargePitcher(book, "homeRuns");
  }
  moveRunners(fixture, book, result);

  const club = battingClub(book);
  club.due = (club.due + 1) % LINEUP;
  book.balls = book.strikes = 0;
  book.final = isWalkOff(fixture, book) || isLastOut(fixture, book);
  if (book.final || book.outs === 3) {
    club.leftOnBase += book.bases.filter(({ player }) => player !== NOBODY).length;
  }
}

/** Where everyone ends when the batter is given first base: only those who are forced move up. */
export function freePass(book: Book): number[] {
  const ends = [FIRST, FIRST, SECOND, THIRD];
  for (let base = FIRST; base <= THIRD && isOccupied(book, base); base++) ends[base]++;
  return ends;
}

function strikeOut(fixture: Fixture, book: Book): "strikeout" {
  creditBatter(book, "strikeouts");
  chargePitcher(book, "strikeouts");
  finishAppearance(fixture, book, { credit: "out", bases: 0, ends: [OUT, FIRST, SECOND, THIRD] });
  return "strikeout";
}

/** A pitch that the bat did not touch. Returns what it came to. */
export function scorePitch(
  fixture: Fixture,
  book: Book,
  pitch: "ball" | "strike" | "miss" | "hitBatter",
): PitchCall {
  chargePitcher(book, "pitches");
  if (pitch === "strike" || pitch === "miss") {
    return ++book.strikes < 3 ? pitch : strikeOut(fixture, book);
  }
  if (pitch === "ball" && ++book.balls < 4) return pitch;
  creditBatter(book, pitch === "ball" ? "walks" : "hitByPitch");
  if (pitch === "ball") chargePitcher(book, "walks");
  finishAppearance(fixture, book, { credit: "free", bases: 0, ends: freePass(book) });
  return pitch === "ball" ? "walk" : pitch;
}

/** A batted ball; `result` is null for a foul. Only a foul bunt can be the third strike. */
export function scorePlay(
  fixture: Fixture,
  book: Book,
  result: Result | null,
  bunt: boolean,
): "play" | "strikeout" {
  chargePitcher(book, "pitches");
  if (result) finishAppearance(fixture, book, result);
  else if (book.strikes < 2) book.strikes++;
  else if (bunt) return strikeOut(fixture, book);
  return "play";
}

/** After the third out of a half that did not end the game. */
export function changeSides(fixture: Fixture, book: Book): void {
  if (book.batting === fixture.home) book.inning++;
  book.batting = 1 - book.batting;
  book.outs = book.outsMissed = 0;
  for (const base of book.bases) base.player = NOBODY;
  takeTheField(fieldingClub(book));
}

/** The book before a match's first pitch: a new one, or a copy of the one to be resumed. */
export function firstBook(fixture: Fixture): Book {
  const book = fixture.resume ? clone(bookLayout, fixture.resume) : openBook(fixture);
  if (book.outs === 3 && !book.final) changeSides(fixture, book);
  return book;
}
