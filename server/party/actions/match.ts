/** What people may do about a match that is under way, or has just ended. */

import { cover, PAUSE_SECONDS, pauseMatch, playsAlone } from "../attendance.ts";
import { finishMatch, forfeitBy, resumeMatch, returnToLobby } from "../match-flow.ts";
import type { Party, Person } from "../party.ts";
import { isChoosing, isInPlay, pauseOf, presentSeats, seatOf } from "../queries.ts";
import type { MatchAction } from "./action.ts";
import { isHost, type Rules } from "./rule.ts";

/** Whether someone has waited the whole pause for the missing. */
function mayDecide(party: Party, person: Person): boolean {
  const pause = pauseOf(party);
  return pause !== null && pause.reason !== "asked" && pause.secondsLeft === 0 &&
    presentSeats(party).includes(seatOf(party, person));
}

export const MATCH_RULES: Rules<MatchAction> = {
  pause: {
    isAllowed(party, person) {
      const seat = seatOf(party, person);
      return isInPlay(party) && seat >= 0 &&
        (party.match!.seats[seat].pausesLeft > 0 || playsAlone(party, seat));
    },
    apply(party, person, _action, effects) {
      const seat = seatOf(party, person);
      const secondsLeft = playsAlone(party, seat) ? 0 : PAUSE_SECONDS;
      pauseMatch(party, { reason: "asked", seats: [seat], secondsLeft }, effects);
    },
  },
  resume: {
    isAllowed(party, person) {
      const [pause, seat] = [pauseOf(party), seatOf(party, person)];
      return pause?.reason === "asked" && seat >= 0 &&
        (pause.seats.includes(seat) || pause.secondsLeft === 0);
    },
    apply: (party, _person, _action, effects) => resumeMatch(party, effects),
  },
  claimWin: {
    isAllowed(party, person) {
      if (!mayDecide(party, person)) return false;
      const side = party.match!.setup.sides[seatOf(party, person)];
      return forfeitBy(party, pauseOf(party)!.seats)?.ranks[side] === 0;
    },
    apply(party, _person, _action, effects) {
      finishMatch(party, forfeitBy(party, pauseOf(party)!.seats)!, effects);
    },
  },
  coverWithBot: {
    isAllowed: mayDecide,
    apply(party, _person, _action, effects) {
      for (const seat of party.match!.gone) cover(party, seat, true, effects);
      resumeMatch(party, effects);
    },
  },
  toLobby: {
    isAllowed: (party, person) =>
      party.phase.name === "result"
        ? isChoosing(party)
        : pauseOf(party) !== null && isHost(party, person),
    apply: (party, _person, _action, effects) => returnToLobby(party, effects),
  },
};
