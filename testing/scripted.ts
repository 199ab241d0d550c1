/** Matches in which a script takes the first seat, against the game's own bots. */

import type { AnyBot } from "../shared/sim/bots.ts";
import type { BotSeat, Game } from "../shared/sim/game.ts";
import type { Match } from "../shared/sim/match.ts";
import { createRandom } from "../shared/sim/random.ts";
import { type Contest, createBotMatch } from "../shared/sim/simulate.ts";
import { ticksIn } from "../shared/sim/time.ts";

/** A quick person's. */
export const REACTION_TICKS = ticksIn(0.25);

/** Plays `count` seeded matches to their ends. `script` makes the player, as `Game.bot` does. */
export function playScripted(
  game: Game,
  contest: Contest,
  script: (seat: Omit<BotSeat, "level">) => AnyBot,
  count: number,
): Match[] {
  return Array.from({ length: count }, (_, seed) => {
    const match = createBotMatch(game, contest, seed);
    match.bots[0] = script({ seat: 0, setup: match.setup, random: createRandom(seed, 1) });
    while (!match.outcome() && match.world.tick < ticksIn(game.longestSeconds)) match.step();
    return match;
  });
}

/** How many of them the script's side won. */
export function winsOf(matches: readonly Match[]): number {
  return matches.filter((match) => (match.outcome()?.ranks[1] ?? 0) > 0).length;
}
