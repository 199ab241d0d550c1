/**
 * A club's box score is some 360 small counts. They are packed four to an integer, because every
 * field of the state is rounded on each tick and written into each keyframe.
 */

import { BATTERS, PITCHERS, PLAYERS } from "../teams/team.ts";

export const BATTING = [
  "plateAppearances",
  "atBats",
  "runs",
  "hits",
  "doubles",
  "triples",
  "homeRuns",
  "runsBattedIn",
  "walks",
  "hitByPitch",
  "strikeouts",
  "sacrificeFlies",
] as const;
export const PITCHING = [
  "pitches",
  "outs",
  "hits",
  "runs",
  "earnedRuns",
  "walks",
  "strikeouts",
  "homeRuns",
] as const;
export type BattingStat = typeof BATTING[number];
export type PitchingStat = typeof PITCHING[number];

/** A game that is still level after this many innings is a tie. */
export const MOST_INNINGS = 32;

const PER_WORD = 4;
const BITS = 8;
const LARGEST = 255;
const PITCHING_START = PLAYERS * BATTING.length;
const INNINGS_START = PITCHING_START + PITCHERS * PITCHING.length;
export const COUNT_WORDS = Math.ceil((INNINGS_START + MOST_INNINGS) / PER_WORD);

export function battingCell(player: number, stat: BattingStat): number {
  return player * BATTING.length + BATTING.indexOf(stat);
}

export function pitchingCell(player: number, stat: PitchingStat): number {
  return PITCHING_START + (player - BATTERS) * PITCHING.length + PITCHING.indexOf(stat);
}

/** The runs scored in an inning, counted from 1. */
export function inningCell(inning: number): number {
  return INNINGS_START + inning - 1;
}

export function readCount(words: readonly number[], cell: number): number {
  return (words[Math.floor(cell / PER_WORD)] >>> (cell % PER_WORD * BITS)) & LARGEST;
}

/** Adds one. A count stops at 255. */
export function addCount(words: number[], cell: number): void {
  if (readCount(words, cell) === LARGEST) return;
  const word = Math.floor(cell / PER_WORD);
  words[word] = (words[word] + (1 << (cell % PER_WORD * BITS))) | 0;
}
