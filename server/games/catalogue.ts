/** The games that a server has been handed. */

import type { Game } from "../../shared/sim/game.ts";
import type { ServerGame } from "./contract.ts";

export interface Catalogue {
  /** Never empty. */
  games: readonly Game[];
  find(id: string): Game | undefined;
  serverPart(id: string): ServerGame | undefined;
  /** Differs between builds whose games may offer other choices. */
  edition: string;
}

export function catalogueOf(
  entries: readonly { game: Game; server?: ServerGame }[],
  edition = "",
): Catalogue {
  const byId = new Map(entries.map((entry) => [entry.game.card.id, entry]));
  return {
    edition,
    games: entries.map(({ game }) => game),
    find: (id) => byId.get(id)?.game,
    serverPart: (id) => byId.get(id)?.server,
  };
}
