/** What a person can do about a cup. */

import { clearPresses, clearVotes, setGameAside } from "../choices.ts";
import { ballotOf } from "../cup/ballot.ts";
import { createCup } from "../cup/cup.ts";
import { endCup } from "../cup/progress.ts";
import { isInPlay, seatOf } from "../queries.ts";
import type { CupAction } from "./action.ts";
import { isHost, isHostChoosing, type Rules } from "./rule.ts";

export const CUP_RULES: Rules<CupAction> = {
  startCup: {
    isAllowed: (party, person) =>
      isHostChoosing(party, person) && party.phase.name === "lobby" && party.people.length > 1,
    apply(party, _host, { length }) {
      party.cup = createCup(length);
      setGameAside(party);
      clearVotes(party);
      clearPresses(party);
    },
  },
  voteInCup: {
    isAllowed(party, _person, { choice }) {
      const ballot = party.cup && ballotOf(party, party.cup);
      return ballot?.choices.some(({ id }) => id === choice) ?? false;
    },
    apply({ cup }, person, { choice }) {
      if (cup!.step.name === "vote") cup!.step.votes[person.id] = choice;
      person.ready = true;
    },
  },
  hurryCup: {
    isAllowed: (party, person) =>
      party.cup !== null && party.cup.step.name !== "play" && isHost(party, person),
    apply({ cup }) {
      cup!.clock = { secondsLeft: 0 };
    },
  },
  endCup: {
    isAllowed: (party, person) => party.cup !== null && isHost(party, person),
    apply: (party, _host, _action, effects) => endCup(party, effects),
  },
  cheer: {
    isPassing: true,
    isAllowed(party, person, { cheer: { side } }) {
      if (party.cup?.step.name === "podium") return side === null;
      return party.cup !== null && isInPlay(party) && seatOf(party, person) < 0 &&
        (side === null || party.match!.setup.sides.includes(side));
    },
    apply(_party, person, { cheer }, effects) {
      effects.push({ type: "cheer", personId: person.id, cheer });
    },
  },
};
