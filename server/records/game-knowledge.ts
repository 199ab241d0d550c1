import type { Game } from "../../shared/sim/game.ts";

/** What a few queries need from higher layers. The entry of the store's thread hands it over. */
export interface GameKnowledge {
  find(id: string): Promise<Game | undefined>;
  /** A saved room's text with a player's new name. A null one is a deleted player's. */
  reviseSavedRoom(
    saved: string,
    player: { playerId: string; name: string | null },
  ): Promise<string>;
}
