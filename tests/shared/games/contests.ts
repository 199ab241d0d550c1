/** The matches that the determinism tests play. It has no imports from a test runner or from Node. */

import { GAMES } from "../../../shared/games/registry.ts";
import { createBotMatch } from "../../../shared/sim/simulate.ts";
import { worldChecksum } from "../../../shared/sim/simulation.ts";
import { mix } from "../../../shared/sim/values.ts";

export const TICKS = 2400;

/** For each game: the default contest, and one for each other choice of each option, fully seated. */
export function contestsOf({ card }) {
  const varied = Object.entries(card.options).flatMap(([name, { choices }]) =>
    choices.map(({ id }) => ({ ...card.versus, [name]: id }))
  );
  const defaults = Object.fromEntries(
    Object.entries(card.options).map(([name, { choices }]) => [name, choices[0].id]),
  );
  const distinct = new Map(
    [card.versus, ...varied].map((
      options,
    ) => [JSON.stringify({ ...defaults, ...options }), { ...defaults, ...options }]),
  );
  const mixed = [...distinct.values()].slice(0, 8).map((options, index) => {
    const { sides, perSide } = card.seating(options);
    const bots = ["hard", "normal", "random", "easy"].slice(0, index === 0 ? sides.min : sides.max);
    if (index % 2 === 1) bots[bots.length - 1] = "random";
    return { bots, options, perSide: index === 0 ? perSide.min : perSide.max };
  });
  // Equal rivals stay close, and so collide.
  const { sides } = card.seating(mixed[0].options);
  return [...mixed, { bots: Array(sides.max).fill("hard"), options: mixed[0].options }];
}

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
