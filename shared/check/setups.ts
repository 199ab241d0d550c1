/** The options and seatings under which a game is tried. */

import { type Card, type Options, optionsFrom } from "../sim/card.ts";
import type { Setup } from "../sim/game.ts";

/** The contest's options first. Then the defaults, the cup's, each board's, and each choice. */
export function optionSetsOf(card: Card): Options[] {
  const choices = Object.entries(card.options).flatMap(([name, option]) =>
    option.choices.map(({ id }) => ({ ...card.versus, [name]: id }))
  );
  const sets = [
    card.versus,
    {},
    { ...card.versus, ...card.cup?.options },
    ...card.boards.map((board) => board.options),
    ...choices,
  ].map((chosen) => optionsFrom(card, chosen));
  return [...new Map(sets.map((options) => [JSON.stringify(options), options])).values()];
}

/** `sizes` has the number of seats on each side. */
export function setupOf(options: Options, sizes: readonly number[]): Setup {
  return { options, sides: sizes.flatMap((size, side) => Array(size).fill(side)) };
}

/** The fewest seats that the options allow, or the most. */
export function extremeSetup(card: Card, options: Options, end: "min" | "max"): Setup {
  const { sides, perSide } = card.seating(options);
  return setupOf(options, Array(sides[end]).fill(perSide[end]));
}

/** Such as "stage=moon", or nothing for a game with no options. */
export function describeOptions(options: Options): string {
  return Object.entries(options).map(([name, id]) => `${name}=${id}`).join(", ");
}

/** Such as "seats 2 v 1, stage=moon". */
export function describeSetup({ sides, options }: Setup): string {
  const sizes = [...Map.groupBy(sides, (side) => side).values()].map((seats) => seats.length);
  return [`seats ${sizes.join(" v ")}`, describeOptions(options)].filter(Boolean).join(", ");
}
