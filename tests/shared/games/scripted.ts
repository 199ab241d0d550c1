/** Matches in which a script takes the first seat, against the game's own bots. */

import { createBotMatch } from "../../../shared/sim/simulate.ts";
import { createRandom } from "../../../shared/sim/random.ts";
import { ticksIn } from "../../../shared/sim/time.ts";

/** A quick person's. */
export const REACTION_TICKS = ticksIn(0.25);

/** Plays `count` seeded matches to their ends. `script` makes the player, as `Game.bot` does. */
export function playScripted(game, contest, script, count) {
  return Array.from({ length: count }, (_, seed) => {
    const match = createBotMatch(game, contest, seed);
    match.bots[0] = script({ seat: 0, setup: match.setup, random: createRandom(seed, 1) });
    while (!match.outcome() && match.world.tick < ticksIn(game.longestSeconds)) match.step();
    return match;
  });
}

export function winsOf(matches) {
  return matches.filter((match) => match.outcome()?.ranks[1] > 0).length;
}
