/** What happens to a match when people go missing from it. */

import type { Pause } from "../../shared/protocol/party-view.ts";
import { type Outcome, sideCount } from "../../shared/sim/game.ts";
import { deviceOf, findPerson, isConnected, isPresent, type Party, type Seat } from "./party.ts";

export const PAUSE_SECONDS = 30;
/** After this many, a person cannot pause, and a bot covers for them at once if they drop. */
export const PAUSES_EACH = 3;

function seatsWhere(party: Party, test: (seat: Seat) => boolean): number[] {
  return (party.match?.seats ?? []).flatMap((seat, index) =>
    seat.personId !== null && test(seat) ? [index] : []
  );
}

export function presentSeats(party: Party): number[] {
  return seatsWhere(party, (seat) => isPresent(party, findPerson(party, seat.personId)));
}

export function absentSeats(party: Party): number[] {
  return seatsWhere(party, (seat) => !isPresent(party, findPerson(party, seat.personId)));
}

/** The seats of those who are here, or may yet come back. */
export function keptSeats(party: Party): number[] {
  return seatsWhere(party, (seat) => findPerson(party, seat.personId) !== undefined);
}

/** Whether a pause by this seat holds up nobody at another device. */
export function playsAlone(party: Party, seat: number): boolean {
  const deviceId = (index: number) =>
    findPerson(party, party.match!.seats[index].personId)?.deviceId;
  return presentSeats(party).every((other) => deviceId(other) === deviceId(seat));
}

/**
 * The pause that the missing call for; null if bots should cover for them, or nobody is missing.
 * `gone` are the absent seats that still have a part to play, and `waitingFor` are those that the
 * match is already paused for.
 */
export function pauseForAbsence(
  party: Party,
  gone: readonly number[],
  waitingFor: readonly number[],
): Pause | null {
  const { seats } = party.match!;
  const absent = absentSeats(party);
  const personAt = (seat: number) => findPerson(party, seats[seat].personId);
  const lostScreen = (seat: number) => {
    const person = personAt(seat);
    return person !== undefined && isConnected(deviceOf(party, person));
  };
  const duel = seatsWhere(party, () => true).length <= 2;
  const missed = presentSeats(party).length === 0
    ? absent
    : absent.filter((seat) =>
      gone.includes(seat) && !seats[seat].covered && (duel || lostScreen(seat)) &&
      (seats[seat].pausesLeft > 0 || waitingFor.includes(seat))
    );
  if (missed.length === 0) return null;
  return {
    reason: missed.some(lostScreen) ? "screen" : "dropped",
    seats: missed,
    // There is no point in waiting for someone who has left for good.
    secondsLeft: missed.some(personAt) ? PAUSE_SECONDS : 0,
  };
}

/** A loss for each side with one of `seats`; null if that would leave no side to win. */
export function forfeitBy(party: Party, seats: readonly number[]): Outcome | null {
  const { setup } = party.match!;
  const losers = new Set(seats.map((seat) => setup.sides[seat]));
  const sides = Array.from({ length: sideCount(setup) }, (_, side) => side);
  if (losers.size === 0 || losers.size === sides.length) return null;
  return {
    ranks: sides.map((side) => losers.has(side) ? sides.length - losers.size : 0),
    scores: sides.map(() => null),
    unit: "points",
  };
}
