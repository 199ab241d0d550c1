/** A match's setup without the names that a deleted player put into it. */

import type { Game, Setup } from "../../../shared/sim/game.ts";

export function anonymousSetup(game: Game | undefined, setup: Setup): Setup {
  if (setup.sheet === undefined || !game?.anonymousSheet) return setup;
  return { ...setup, sheet: game.anonymousSheet(setup.sheet) };
}
