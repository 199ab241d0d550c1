/** What a finished match counts for: each seat's verdict, whether it is rated, and its boards. */

import type { Occupant, Verdict } from "../../shared/protocol/records.ts";
import { type Board, countsFor, type Options } from "../../shared/sim/card.ts";
import type { Outcome } from "../../shared/sim/game.ts";
import type { MatchEnd, MatchStart } from "../services.ts";

export interface JudgedSeat {
  side: number;
  /** No two seats have the same. */
  playerId: string | null;
  occupant: Occupant;
  verdict: Verdict;
  /** Whether a bot played for this seat's side at any time. */
  withBots: boolean;
}

/** Plain data, as it goes to the store's thread. */
export interface JudgedMatch {
  id: string;
  game: string;
  kind: MatchStart["kind"];
  listed: boolean;
  tuned: boolean;
  options: Options;
  outcome: Outcome;
  ticks: number;
  startedAt: number;
  endedAt: number;
  seats: JudgedSeat[];
  /** Each side's place for ratings; null for a match that is not rated. */
  ratedRanks: number[] | null;
  boards: Board[];
}

function verdictOf(side: number, ranks: readonly number[]): Verdict {
  if (ranks.length === 1) return "solo";
  if (ranks[side] > Math.min(...ranks)) return "lost";
  return ranks.filter((rank) => rank === ranks[side]).length > 1 ? "drew" : "won";
}

/** Ratings are for strangers on the standard rules. Nobody gains or loses by playing themselves. */
function isRated({ kind, seats, setup }: MatchStart, { tuned }: MatchEnd): boolean {
  const ids = seats.flatMap(({ playerId }) => playerId ?? []);
  const peopledSides = new Set(setup.sides.filter((_, seat) => seats[seat].playerId));
  return kind === "quick" && !tuned && peopledSides.size > 1 && new Set(ids).size === ids.length;
}

/** A side whose people all left comes last, whatever the bots that took over made of it. */
function ranksAfterLeaving({ seats, setup }: MatchStart, { outcome, leavers }: MatchEnd): number[] {
  return outcome.ranks.map((rank, side) => {
    const people = [...seats.keys()].filter((at) => setup.sides[at] === side && !seats[at].bot);
    const isDeserted = people.length > 0 && people.every((seat) => leavers.includes(seat));
    return isDeserted ? outcome.ranks.length : rank;
  });
}

function boardsOf({ game, setup }: MatchStart, { tuned, outcome }: MatchEnd): Board[] {
  return game.card.boards.filter((board) =>
    !tuned && board.unit === outcome.unit && countsFor(board, setup.options)
  );
}

export function judge(start: MatchStart, end: MatchEnd, endedAt: number): JudgedMatch {
  const { sides, options } = start.setup;
  const ratedRanks = isRated(start, end) ? ranksAfterLeaving(start, end) : null;
  const sidesWithBots = sides.filter((_, seat) =>
    start.seats[seat].bot || end.covered.includes(seat) || end.leavers.includes(seat)
  );

  const seats = start.seats.map(({ playerId, bot }, seat): JudgedSeat => {
    // A player's second tab is someone else at the same computer, as far as records go.
    const isFirstSeat = start.seats.findIndex((other) => other.playerId === playerId) === seat;
    const owner = isFirstSeat ? playerId : null;
    const side = sides[seat];
    return {
      side,
      playerId: owner,
      occupant: owner ? "player" : bot ?? "guest",
      verdict: end.leavers.includes(seat)
        ? "left"
        : verdictOf(side, ratedRanks ?? end.outcome.ranks),
      withBots: sidesWithBots.includes(side),
    };
  });

  const { id, kind, listed, startedAt } = start;
  const { tuned, outcome, ticks } = end;
  const facts = { id, kind, listed, tuned, options, outcome, ticks, startedAt, endedAt };
  return { ...facts, game: start.game.card.id, seats, ratedRanks, boards: boardsOf(start, end) };
}
