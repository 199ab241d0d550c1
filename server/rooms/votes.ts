import { GAMES } from "../../shared/games/registry.ts";
import type { Choice } from "../../shared/sim/card.ts";
import { pick } from "../../shared/sim/random.ts";
import type { Party } from "./party.ts";

export const GAME_CHOICES: readonly Choice[] = GAMES
  .map(({ card }) => ({ id: card.id, label: card.title, art: card.art }));

/** The choice with the most votes, a tie drawn by lot; null if nobody has voted. */
export function winnerOf(party: Party, votes: (string | null | undefined)[]): string | null {
  const counts = Map.groupBy(votes.filter((vote) => typeof vote === "string"), (vote) => vote);
  const most = Math.max(...counts.values().map((cast) => cast.length));
  const leaders = [...counts.keys()].filter((choice) => counts.get(choice)!.length === most);
  return leaders.length > 0 ? pick(party.random, leaders) : null;
}
