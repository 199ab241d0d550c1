/** The actions that change what a party has chosen, and nothing else. */

import type { Action } from "./actions.ts";
import { gameOf } from "./lineup.ts";
import { deviceOf, distinctName, type Party, type Person } from "./party.ts";
import { winnerOf } from "./votes.ts";

export function switchGame(party: Party, game: string): void {
  if (game === party.game) return;
  Object.assign(party, { game, options: {}, tuning: {}, bots: [] });
  for (const person of party.people) Object.assign(person, { ready: false, optionVotes: {} });
}

/** Takes an action that `isAllowed`. Those that are not a choice change nothing. */
export function applyChoice(party: Party, person: Person, action: Action): void {
  switch (action.type) {
    case "rename":
      person.name = distinctName(party, action.name, person);
      break;
    case "dress":
      person.character = action.character;
      break;
    case "configure": {
      const device = deviceOf(party, person);
      device.settings = { ...device.settings, ...action.settings };
      break;
    }
    case "ready":
      person.ready = action.ready;
      break;
    case "chooseSide":
      person.side = action.side;
      break;
    case "voteGame":
      person.gameVote = action.game;
      switchGame(party, winnerOf(party, party.people.map((voter) => voter.gameVote))!);
      break;
    case "voteOption": {
      // The vote may have been cast for a game that has lost its lead since.
      if (!Object.hasOwn(gameOf(party).card.options, action.option)) break;
      person.optionVotes[action.option] = action.choice;
      const votes = party.people.map((voter) => voter.optionVotes[action.option]);
      party.options = { ...party.options, [action.option]: winnerOf(party, votes)! };
      break;
    }
    case "setOption":
      party.options = { ...party.options, [action.option]: action.choice };
      break;
    case "setBotLevel":
      party.botLevel = action.level;
      break;
    case "addBot":
      party.bots.push({ id: ++party.lastId, side: action.side, level: action.level });
      break;
    case "removeBot":
      party.bots = party.bots.filter((bot) => bot.id !== action.id);
      break;
    case "setRoom":
      party[action.setting] = action.value;
      break;
  }
}

/** Votes are for one match. What they chose stays until the next vote. */
export function clearVotes(party: Party): void {
  for (const person of party.people) Object.assign(person, { gameVote: null, optionVotes: {} });
}
