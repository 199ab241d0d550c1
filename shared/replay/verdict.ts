/** The verdict on a replay's match. */

import { type MatchFacts, type MatchVerdict, verdictOf } from "../results/verdict.ts";
import type { Outcome } from "../sim/game.ts";
import { isForfeit } from "../text/score.ts";
import type { Circumstances, Details } from "./format.ts";

export function circumstancesOf({ kind, seats, irregularities }: MatchFacts): Circumstances {
  const leavers = seats.flatMap(({ left }, seat) => left ? [seat] : []);
  return { kind, leavers, irregularities };
}

/** A file that tells nothing of them still shows, by a forfeit, which side left. */
function evidentCircumstances({ setup, seats }: Details, outcome: Outcome): Circumstances {
  const forfeited = (seat: number) => isForfeit(outcome) && outcome.ranks[setup.sides[seat]] > 0;
  const leavers = seats.flatMap(({ bot }, seat) => !bot && forfeited(seat) ? [seat] : []);
  return { kind: "private", leavers, irregularities: [] };
}

/** Null for a match that never ended. */
export function verdictOfReplay(details: Details): MatchVerdict | null {
  const { setup, outcome } = details;
  if (!outcome) return null;
  const { kind, leavers, irregularities } = details.circumstances ??
    evidentCircumstances(details, outcome);
  const seats = details.seats.map(({ bot }, seat) => ({
    side: setup.sides[seat],
    occupant: bot ?? "player" as const,
    left: leavers.includes(seat),
  }));
  return verdictOf({ kind, outcome, seats, irregularities });
}
