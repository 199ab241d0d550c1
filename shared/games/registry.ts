import type { Game } from "../sim/game.ts";
import { airHockey } from "../../games/air-hockey/rules/game.ts";
import { baseball } from "../../games/baseball/rules/game.ts";
import { rowing } from "../../games/rowing/rules/game.ts";
import { trampoline } from "../../games/trampoline/rules/game.ts";
import { volleyball } from "../../games/volleyball/rules/game.ts";

export const GAMES: readonly Game[] = [
  airHockey,
  volleyball,
  rowing,
  trampoline,
  baseball,
];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.card.id === id);
}
