/** The matches that most checks play, and whose checksums are pinned. It runs on any engine. */

import type { BotName } from "../shared/sim/bots.ts";
import { type Options, optionsFrom } from "../shared/sim/card.ts";
import type { Game } from "../shared/sim/game.ts";
import type { Contest } from "../shared/sim/simulate.ts";

/** How long each is played for. */
export const TICKS = 2400;
const MOST_VARIANTS = 8;

/** One for each of `count` sides, from `names` in turn. */
export function inTurn(names: readonly BotName[], count: number): BotName[] {
  return Array.from({ length: count }, (_, side) => names[side % names.length]);
}

/** The default contest, and one for each other choice of each option, fully seated. */
export function contestsOf({ card }: Game): Contest[] {
  const varied = Object.entries(card.options).flatMap(([name, { choices }]) =>
    choices.map(({ id }): Options => ({ ...card.versus, [name]: id }))
  );
  const all = [card.versus, ...varied].map((chosen) => optionsFrom(card, chosen));
  const distinct = [...new Map(all.map((options) => [JSON.stringify(options), options])).values()];
  const mixed = distinct.slice(0, MOST_VARIANTS).map((options, index) => {
    const { sides, perSide } = card.seating(options);
    const bots = inTurn(["hard", "normal", "random", "easy"], index === 0 ? sides.min : sides.max);
    if (index % 2 === 1) bots[bots.length - 1] = "random";
    return { bots, options, perSide: index === 0 ? perSide.min : perSide.max };
  });
  // Equal rivals stay close, and so collide.
  const [options] = distinct;
  return [...mixed, { bots: inTurn(["hard"], card.seating(options).sides.max), options }];
}

/** The `versus` contest with its fewest sides, which are played by `names` in turn. */
export function smallestContest({ card }: Game, ...names: BotName[]): Contest {
  const { sides } = card.seating(optionsFrom(card, card.versus));
  return { bots: inTurn(names, Math.max(sides.min, 2)) };
}
