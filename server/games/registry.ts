import { GAMES } from "../../shared/games/registry.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { type Catalogue, catalogueOf } from "./catalogue.ts";
import type { ServerGame } from "./contract.ts";
import { server as baseball } from "../../games/baseball/server/server.ts";

export const SERVER_GAMES: readonly ServerGame[] = [baseball];

export const CATALOGUE: Catalogue = catalogueOf(
  GAMES.map((game) => ({ game, server: SERVER_GAMES.find(({ id }) => id === game.card.id) })),
  PROTOCOL_VERSION,
);
