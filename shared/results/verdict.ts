/**
 * The one ruling on a finished match: who left, who won, and what it counts for. Result screens,
 * replays, history, ratings, boards and the cup all read it, and none works any of that out itself.
 */

import type { BotLevel, Outcome } from "../sim/game.ts";

/** A guest shared a player's device. */
export type Occupant = "player" | "guest" | BotLevel;
export type Verdict = "won" | "drew" | "lost" | "left" | "solo";

/** `quick` is between strangers, `cup` is a heat of one, and `practice` has one person in it. */
export const MATCH_KINDS = ["quick", "private", "practice", "cup"] as const;
export type MatchKind = typeof MATCH_KINDS[number];

/**
 * What can keep a match from counting, and for what. Each is noted as it happens and stored with
 * the match, so a new one never changes the verdict on an old match. Never rename one.
 */
export const IRREGULARITIES = {
  tuned: {
    bars: ["ratings", "boards"],
    label: "Tuned",
    reason: "Played with changed tuning, so it is not ranked.",
  },
  updated: {
    bars: ["ratings", "boards"],
    label: "Unranked",
    reason: "The game was updated during the match, so it is not ranked.",
  },
  paused: {
    bars: ["boards"],
    label: "Unranked",
    reason: "This daily run was paused, so it is not ranked.",
  },
  standIn: {
    bars: ["boards"],
    label: "Unranked",
    reason: "The day's challenge could not be fetched, so this stand-in is not ranked.",
  },
  twoSeats: {
    bars: ["ratings"],
    label: "Unrated",
    reason: "One player held two seats, so it is not rated.",
  },
  unsaved: {
    bars: ["ratings", "boards"],
    label: "Not saved",
    reason: "This network has stored too many results today, so this one is not kept.",
  },
} satisfies Record<string, { bars: Ranking[]; label: string; reason: string }>;

export type Irregularity = keyof typeof IRREGULARITIES;
export type Ranking = "ratings" | "boards";

export interface SeatFacts {
  side: number;
  occupant: Occupant;
  /** Whether they went before their part was over, and were not back by the end. */
  left: boolean;
}

/** All that a verdict rests on. A room has it at the end of a match, and the store keeps it. */
export interface MatchFacts {
  kind: MatchKind;
  outcome: Outcome;
  seats: readonly SeatFacts[];
  irregularities: readonly Irregularity[];
}

export interface MatchVerdict {
  /** Each side's place, from 0. These are the places that count, whatever the scores say. */
  ranks: number[];
  /** Whether leaving has made them differ from the places that the scores give. */
  overruled: boolean;
  /** How it went for each seat. */
  seats: Verdict[];
  countsFor: Record<Ranking, boolean>;
  irregularities: Irregularity[];
}

export function isBarredFrom(ranking: Ranking, irregularities: readonly Irregularity[]): boolean {
  return irregularities.some((name) => IRREGULARITIES[name].bars.some((bar) => bar === ranking));
}

function isPerson({ occupant }: SeatFacts): boolean {
  return occupant === "player" || occupant === "guest";
}

/** A side whose people all left comes last, whatever the bots that took over made of it. */
function ranksAfterLeaving({ outcome, seats }: MatchFacts): number[] {
  const order = outcome.ranks.map((rank, side) => {
    const people = seats.filter((seat) => seat.side === side && isPerson(seat));
    const isDeserted = people.length > 0 && people.every(({ left }) => left);
    return isDeserted ? Infinity : rank;
  });
  return order.map((own) => order.filter((other) => other < own).length);
}

function verdictOnSeat({ side, left }: SeatFacts, ranks: readonly number[]): Verdict {
  if (left) return "left";
  if (ranks.length === 1) return "solo";
  if (ranks[side] > 0) return "lost";
  return ranks.filter((rank) => rank === 0).length > 1 ? "drew" : "won";
}

function isBetweenStrangers({ kind, seats }: MatchFacts): boolean {
  const players = seats.filter(({ occupant }) => occupant === "player");
  return kind === "quick" && new Set(players.map(({ side }) => side)).size > 1;
}

export function verdictOf(facts: MatchFacts): MatchVerdict {
  const { kind, outcome, seats, irregularities } = facts;
  const ranks = ranksAfterLeaving(facts);
  return {
    ranks,
    overruled: ranks.some((rank, side) => rank !== outcome.ranks[side]),
    seats: seats.map((seat) => verdictOnSeat(seat, ranks)),
    countsFor: {
      ratings: isBetweenStrangers(facts) && !isBarredFrom("ratings", irregularities),
      // A cup's events are cut short, so their scores compare with no others.
      boards: kind !== "cup" && !isBarredFrom("boards", irregularities),
    },
    irregularities: [...irregularities],
  };
}
