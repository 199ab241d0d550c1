/** Turns a room's account of a finished match into its facts, and into what the store is given. */

import {
  type MatchFacts,
  type MatchKind,
  type MatchVerdict,
  type SeatFacts,
  type Verdict,
  verdictOf,
} from "../../../shared/results/verdict.ts";
import { type Board, countsFor, type Options } from "../../../shared/sim/card.ts";
import type { Outcome } from "../../../shared/sim/game.ts";
import type { MatchEnd, MatchSeat, MatchStart } from "../services.ts";
import { BARELY_BEGUN_TICKS } from "./rating-shares.ts";

export interface JudgedSeat extends SeatFacts {
  /** No two seats have the same. */
  playerId: string | null;
  verdict: Verdict;
  /** Whether a bot played for this seat's side at any time. */
  withBots: boolean;
  /** Whether they left when the match had barely begun. */
  leftEarly: boolean;
  network: MatchSeat["network"];
}

/** Plain data, as it goes to the store's thread. */
export interface JudgedMatch {
  id: string;
  game: string;
  kind: MatchKind;
  listed: boolean;
  options: Options;
  outcome: Outcome;
  ticks: number;
  startedAt: number;
  endedAt: number;
  seats: JudgedSeat[];
  verdict: MatchVerdict;
  /** The boards that its scores go on. */
  boards: Board[];
}

/** By seat. A player's second tab is someone else at the same computer, as far as records go. */
function ownersOf(seats: MatchStart["seats"]): (string | null)[] {
  return seats.map(({ playerId }, seat) =>
    seats.findIndex((other) => other.playerId === playerId) === seat ? playerId : null
  );
}

export function factsOf(
  { kind, setup, seats }: Pick<MatchStart, "kind" | "setup" | "seats">,
  { outcome, leavers, irregularities }: Pick<MatchEnd, "outcome" | "leavers" | "irregularities">,
): MatchFacts {
  const owners = ownersOf(seats);
  const hasTwoSeats = seats.some(({ playerId }, seat) => playerId !== owners[seat]);
  return {
    kind,
    outcome,
    seats: seats.map(({ bot }, seat) => ({
      side: setup.sides[seat],
      occupant: owners[seat] ? "player" : bot ?? "guest",
      left: leavers.includes(seat),
    })),
    // Nobody gains or loses a rating by playing themselves.
    irregularities: kind === "quick" && hasTwoSeats
      ? [...irregularities, "twoSeats"]
      : irregularities,
  };
}

export function judge(start: MatchStart, end: MatchEnd, endedAt: number): JudgedMatch {
  const { id, game, kind, listed, startedAt, setup: { sides, options } } = start;
  const { outcome, ticks } = end;
  const facts = factsOf(start, end);
  const verdict = verdictOf(facts);
  const owners = ownersOf(start.seats);
  const sidesWithBots = sides.filter((_, seat) =>
    start.seats[seat].bot || end.covered.includes(seat) || end.leavers.includes(seat)
  );
  const seats = facts.seats.map((seat, index): JudgedSeat => ({
    ...seat,
    playerId: owners[index],
    verdict: verdict.seats[index],
    withBots: sidesWithBots.includes(seat.side),
    leftEarly: seat.left && end.leftAt[index]! < BARELY_BEGUN_TICKS,
    network: start.seats[index].network,
  }));
  const boards = game.card.boards.filter((board) =>
    verdict.countsFor.boards && board.unit === outcome.unit && countsFor(board, options)
  );
  return {
    id,
    game: game.card.id,
    kind,
    listed,
    options,
    outcome,
    ticks,
    startedAt,
    endedAt,
    seats,
    verdict,
    boards,
  };
}
