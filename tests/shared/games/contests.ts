/** The checksums that are pinned. It has no imports from a test runner or from Node. */

import { GAMES } from "../../../games/rules.ts";
import { createBotMatch } from "../../../shared/sim/simulate.ts";
import { worldChecksum } from "../../../shared/sim/simulation.ts";
import { mix } from "../../../shared/sim/values.ts";
import { contestsOf, TICKS } from "../../../testing/contests.ts";

/** One checksum over every tick of a match. */
function runChecksum(game, contest) {
  const match = createBotMatch(game, contest, 2027);
  let hash = 0;
  while (match.world.tick < TICKS && !match.outcome()) {
    match.step();
    hash = mix(hash, worldChecksum(game, match.world));
  }
  return hash.toString(16);
}

export function allChecksums() {
  return Object.fromEntries(
    GAMES.map((
      game,
    ) => [game.card.id, contestsOf(game).map((contest) => runChecksum(game, contest))]),
  );
}
