import type { Game } from "../sim/game.ts";

export const GAMES: readonly Game[] = [];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.card.id === id);
}
