/** A team is plain JSON: the league's, a custom one and one in a replay are all alike. */

import type { PitchType } from "../duel/pitch-types.ts";

/** Every stat is a whole number in this range. */
export const RATING = { min: 1, average: 50, max: 99 } as const;

export const HANDS = ["right", "left"] as const;
export type Hand = typeof HANDS[number];

export const BATTER_STATS = ["contact", "power", "speed", "fielding"] as const;
export const PITCHER_STATS = ["velocity", "control", "movement", "stamina"] as const;

export interface Batter extends Record<typeof BATTER_STATS[number], number> {
  name: string;
  hand: Hand;
}

export interface Pitcher extends Record<typeof PITCHER_STATS[number], number> {
  name: string;
  hand: Hand;
  /** One to six different types, the favourite first. */
  pitches: PitchType[];
}

export const PATTERNS = ["plain", "pinstripes", "hoops", "sash", "sleeves", "halves"] as const;
export const CAPS = ["plain", "brim", "panel", "stripes"] as const;
export const EMBLEMS = [
  "letter",
  "star",
  "bolt",
  "diamond",
  "moon",
  "wave",
  "flame",
  "leaf",
  "crown",
  "peak",
] as const;

/** Colours are `#rrggbb`. */
export interface Uniform {
  shirt: string;
  /** Of the pattern, the emblem, the socks and the cap's second part. */
  trim: string;
  trousers: string;
  capColour: string;
  pattern: typeof PATTERNS[number];
  /** Which part of the cap is in the trim's colour. */
  cap: typeof CAPS[number];
  /** `letter` is the first letter of `Team.short`. */
  emblem: typeof EMBLEMS[number];
}

/** The job of each of `Team.batters`. Without a designated hitter, that one joins the bench. */
export const BATTER_ROLES = [
  ...["C", "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH"],
  ...["Bench", "Bench", "Bench"],
] as const;
export const DESIGNATED_HITTER = 8;
export const BATTERS = BATTER_ROLES.length;
/** `Team.pitchers` holds the starters, then the relievers with the closer last. */
export const STARTERS = 5;
export const PITCHERS = 9;
/** In a game, a player is a number: the batters from 0, then the pitchers from `BATTERS`. */
export const PLAYERS = BATTERS + PITCHERS;
export const NOBODY = -1;

/** In characters. */
export const NAME_LIMITS = { town: 16, name: 16, short: 3, player: 20 } as const;

export interface Team {
  id: string;
  town: string;
  name: string;
  /** Up to three characters, for the scoreboard. */
  short: string;
  uniform: Uniform;
  batters: Batter[];
  pitchers: Pitcher[];
}

const PITCHER_AT_BAT = { contact: 8, power: 5, speed: 30, fielding: 45 };

/** Any player, with bat or glove. Pitchers hit weakly. */
export function batterOf(team: Team, player: number): Batter {
  if (player < BATTERS) return team.batters[player];
  const { name, hand } = pitcherOf(team, player);
  return { name, hand, ...PITCHER_AT_BAT };
}

export function pitcherOf(team: Team, player: number): Pitcher {
  return team.pitchers[player - BATTERS];
}

/** How a manager ranks bats. */
export function hitting({ contact, power }: Batter): number {
  return contact + power;
}

/** A stat's distance from average: about −1 at the worst and 1 at the best. */
export function edge(rating: number): number {
  return (rating - RATING.average) / RATING.average;
}
