import type { Game } from "../sim/game.ts";
import { airHockey } from "./air-hockey/game.ts";
import { baseball } from "./baseball/game.ts";
import { rowing } from "./rowing/game.ts";
import { trampoline } from "./trampoline/game.ts";
import { volleyball } from "./volleyball/game.ts";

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
