/** Parsers for commander. Each refusal becomes one line that names the argument. */

import { InvalidArgumentError } from "commander";
import { findGame, GAMES } from "../../shared/games/registry.ts";
import type { Game } from "../../shared/sim/game.ts";

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function gameArgument(text: string): Game {
  const game = findGame(text.trim().toLowerCase());
  if (game) return game;
  throw new InvalidArgumentError(`The games are ${GAMES.map(({ card }) => card.id).join(", ")}.`);
}
