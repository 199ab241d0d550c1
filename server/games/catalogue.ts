/** The games that a server has been handed. */

import { createHash } from "node:crypto";
import type { Game } from "../../shared/sim/game.ts";
import type { BuiltManifest } from "./built-game.ts";
import type { ServerGame } from "./contract.ts";

/** A game that is not built in. */
export interface AddedGame extends BuiltManifest {
  id: string;
  /** The folder that holds what was built. */
  files: string;
}

export interface CatalogueEntry {
  game: Game;
  server?: ServerGame;
  added?: AddedGame;
}

export interface Catalogue {
  /** Never empty. */
  games: readonly Game[];
  added: readonly AddedGame[];
  /** Differs between two catalogues whose pages or saved rooms may not suit each other. */
  edition: string;
  find(id: string): Game | undefined;
  serverPart(id: string): ServerGame | undefined;
}

/** `version` is that of Fieldhouse's own build. */
export function catalogueOf(
  entries: readonly CatalogueEntry[],
  version = "",
): Catalogue {
  const byId = new Map(entries.map((entry) => [entry.game.card.id, entry]));
  const contents = entries.map(({ game, added }) => `${game.card.id}/${added?.build ?? ""}`).sort();
  return {
    games: entries.map(({ game }) => game),
    added: entries.flatMap(({ added }) => added ?? []),
    edition: createHash("sha256").update([version, ...contents].join()).digest("hex").slice(0, 12),
    find: (id) => byId.get(id)?.game,
    serverPart: (id) => byId.get(id)?.server,
  };
}
