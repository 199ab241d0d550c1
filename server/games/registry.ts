import type { ServerGame } from "./contract.ts";
import { server as baseball } from "./baseball/server.ts";

export const SERVER_GAMES: readonly ServerGame[] = [baseball];

export function findServerGame(id: string): ServerGame | undefined {
  return SERVER_GAMES.find((game) => game.id === id);
}
