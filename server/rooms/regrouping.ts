/** After a restart a match waits for those who were playing, at no cost to any of them. */

import type { Pause } from "../../shared/protocol/party-view.ts";
import { PAUSE_SECONDS, presentSeats } from "./absence.ts";
import { type Party, pauseOf } from "./party.ts";

export interface Regrouping {
  /** Who was there when the match was saved. */
  seats: number[];
  /** The pause that it was in then, if any. */
  pause: Pause | null;
}

export function regroupingOf(party: Party): Regrouping {
  return { seats: presentSeats(party), pause: pauseOf(party) };
}

export function beginRegrouping(party: Party, { seats }: Regrouping): void {
  party.phase = { name: "paused", pause: { reason: "dropped", seats, secondsLeft: PAUSE_SECONDS } };
}

/**
 * Returns true once everyone is back or the wait has run out, which leaves the match in an
 * ordinary pause. `canSee` says whether a seat's screen has loaded the game.
 */
export function regroup(
  party: Party,
  regrouping: Regrouping,
  canSee: (seat: number) => boolean,
): boolean {
  const waiting = pauseOf(party)!;
  const back = presentSeats(party).filter(canSee);
  waiting.seats = regrouping.seats.filter((seat) => !back.includes(seat));
  if (waiting.seats.length > 0) return waiting.secondsLeft === 0;
  if (regrouping.pause) party.phase = { name: "paused", pause: regrouping.pause };
  return true;
}
