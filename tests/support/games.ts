/** The built-in games, as a server with no `GAMES` setting has them. */

import { GAMES } from "../../games/rules.ts";
import { SERVER_PARTS } from "../../games/servers.ts";
import { catalogueOf } from "../../server/games/catalogue.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";

export { GAMES };
export const CATALOGUE = catalogueOf(
  GAMES.map((game) => ({ game, server: SERVER_PARTS[game.card.id] })),
  PROTOCOL_VERSION,
);
export const findGame = CATALOGUE.find;
