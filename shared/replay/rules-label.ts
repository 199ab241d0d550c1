/** How a replay or a saved match says which of its game's rules it was played under. */

import type { Game } from "../sim/game.ts";

/** Fieldhouse 0.1.0 wrote a hash of each game's sources. Those rules are each game's version 1. */
const FIRST_RELEASE_HASHES = new Set([
  "18e3c3adee4e",
  "4901a70f75df",
  "96159831ef03",
  "edd9cf6f008e",
  "ffa6830c47dc",
]);

/** The label of today's rules. */
export function rulesLabel(game: Game): string {
  return String(game.rulesVersion);
}

/** A stored label, as `rulesLabel` would have written it. */
export function readRulesLabel(stored: string): string {
  return FIRST_RELEASE_HASHES.has(stored) ? "1" : stored;
}
