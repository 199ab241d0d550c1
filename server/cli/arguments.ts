/** Parsers for commander. Each refusal becomes one line that names the argument. */

import { InvalidArgumentError } from "commander";
import type { Game } from "../../shared/sim/game.ts";
import type { Catalogue } from "../games/catalogue.ts";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function gameIn(catalogue: Catalogue): (text: string) => Game {
  return (text) => {
    const game = catalogue.find(text.trim().toLowerCase());
    if (game) return game;
    const ids = catalogue.games.map(({ card }) => card.id);
    throw new InvalidArgumentError(`The games are ${ids.join(", ")}.`);
  };
}
