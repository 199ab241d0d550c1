import type { ServerGame } from "./contract.ts";

export const SERVER_GAMES: readonly ServerGame[] = [];

export function findServerGame(id: string): ServerGame | undefined {
  return SERVER_GAMES.find((game) => game.id === id);
}
