/** A match's setup without the names that a deleted player put into it. */

import type { Game, Setup } from "../../shared/sim/game.ts";

export type GameFinder = (id: string) => Game | undefined;

/** The store's thread seldom needs a game's rules, so it loads them only when it does. */
export async function loadGames(): Promise<GameFinder> {
  return (await import("../../shared/games/registry.ts")).findGame;
}

export function anonymousSetup(game: Game | undefined, setup: Setup): Setup {
  if (setup.sheet === undefined || !game?.anonymousSheet) return setup;
  return { ...setup, sheet: game.anonymousSheet(setup.sheet) };
}
