/** What anyone may choose about the next match. */

import { setGameAside, takeUpGame, winnerOf } from "../choices.ts";
import { hasRoomOn } from "../lineup.ts";
import { returnToLobby } from "../match-flow.ts";
import { gameOf, isChoosing, isInMatch, isRated } from "../queries.ts";
import type { LobbyAction } from "./action.ts";
import type { Rules } from "./rule.ts";

export const LOBBY_RULES: Rules<LobbyAction> = {
  ready: {
    isAllowed: (party) => !isInMatch(party),
    apply(_party, person, { ready }) {
      person.ready = ready;
    },
  },
  chooseSide: {
    isAllowed(party, _person, { side }) {
      if (!isChoosing(party) || isRated(party)) return false;
      return side === null || hasRoomOn(party, side, (one) => "name" in one && one.side === side);
    },
    apply(_party, person, { side }) {
      person.side = side;
    },
  },
  voteGame: {
    isAllowed: (party) => isChoosing(party) && !isRated(party),
    apply(party, person, { game }, effects) {
      person.gameVote = game;
      const winner = winnerOf(party, party.people.map((voter) => voter.gameVote))!;
      if (winner === party.game) return;
      setGameAside(party);
      takeUpGame(party, winner);
      if (party.phase.name === "result") returnToLobby(party, effects);
    },
  },
  voteOption: {
    // The vote may have been cast for a game that has lost its lead since.
    isAllowed: (party, _person, { option }) =>
      isChoosing(party) && Object.hasOwn(gameOf(party).card.options, option),
    apply(party, person, { option, choice }) {
      const { game } = party;
      person.optionVotes[game] = { ...person.optionVotes[game], [option]: choice };
      const votes = party.people.map((voter) => voter.optionVotes[game]?.[option]);
      party.options = { ...party.options, [option]: winnerOf(party, votes)! };
    },
  },
};
