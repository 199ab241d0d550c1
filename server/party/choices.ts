/** Which game a party plays, and how votes decide it. */

import type { Choice } from "../../shared/sim/card.ts";
import { pick } from "../../shared/sim/random.ts";
import type { Party } from "./party.ts";

export function gameChoices({ catalogue }: Party): Choice[] {
  return catalogue.games.map(({ card }) => ({ id: card.id, label: card.title, art: card.art }));
}

/** The choice with the most votes, a tie drawn by lot; null if nobody has voted. */
export function winnerOf(party: Party, votes: (string | null | undefined)[]): string | null {
  const counts = Map.groupBy(votes.filter((vote) => typeof vote === "string"), (vote) => vote);
  const most = Math.max(...counts.values().map((cast) => cast.length));
  const leaders = [...counts.keys()].filter((choice) => counts.get(choice)!.length === most);
  return leaders.length > 0 ? pick(party.random, leaders) : null;
}

/** Keeps what has been chosen for the current game until `takeUpGame` asks for it again. */
export function setGameAside(party: Party): void {
  const { options, tuning, bots } = party;
  party.setAside[party.game] = { options, tuning, bots };
  Object.assign(party, { options: {}, tuning: {}, bots: [] });
}

export function takeUpGame(party: Party, game: string): void {
  Object.assign(party, { game, options: {}, tuning: {}, bots: [] }, party.setAside[game]);
  delete party.setAside[game];
  clearPresses(party);
}

export function clearPresses({ people }: Party): void {
  for (const person of people) person.ready = false;
}

/** Votes are for one match. What they chose stays until the next vote. */
export function clearVotes(party: Party): void {
  for (const person of party.people) Object.assign(person, { gameVote: null, optionVotes: {} });
}
