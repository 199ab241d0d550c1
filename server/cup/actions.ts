/** What a person can do about a cup, and when. */

import type { Cheer } from "../../shared/protocol/cup-view.ts";
import { clearVotes } from "../rooms/choices.ts";
import { hostOf, type Party, type Person, seatOf } from "../rooms/party.ts";
import { ballotOf } from "./ballot.ts";
import { createCup } from "./cup.ts";
import { type Arena, clearPresses, endCup } from "./progress.ts";

export type CupAction =
  | { type: "startCup"; length: number }
  | { type: "voteInCup"; choice: string }
  /** Ends the step without waiting for anyone. */
  | { type: "hurryCup" }
  | { type: "endCup" }
  | { type: "cheer"; cheer: Cheer };

export function isAllowedInCup(party: Party, person: Person, action: CupAction): boolean {
  const { cup, phase } = party;
  const host = hostOf(party) === person;
  if (!cup) {
    return action.type === "startCup" && host && phase.name === "lobby" && party.people.length > 1;
  }
  switch (action.type) {
    case "startCup":
      return false;
    case "voteInCup":
      return ballotOf(party, cup)?.choices.some(({ id }) => id === action.choice) ?? false;
    case "hurryCup":
      return host && cup.step.name !== "play";
    case "endCup":
      return host;
    case "cheer": {
      if (cup.step.name === "podium") return action.cheer.side === null;
      const { side } = action.cheer;
      return phase.name === "playing" && seatOf(party, person) < 0 &&
        (side === null || party.match!.setup.sides.includes(side));
    }
  }
}

/** Takes an action that `isAllowedInCup`. */
export function actInCup(party: Party, person: Person, action: CupAction, arena: Arena): void {
  const cup = party.cup!;
  switch (action.type) {
    case "startCup":
      party.cup = createCup(action.length);
      party.bots = [];
      clearVotes(party);
      return clearPresses(party);
    case "voteInCup":
      if (cup.step.name === "vote") cup.step.votes[person.id] = action.choice;
      person.ready = true;
      return;
    case "hurryCup":
      cup.secondsLeft = 0;
      return;
    case "endCup":
      return endCup(party, arena);
  }
}
