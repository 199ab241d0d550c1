/** Each game's own routes, which are only ever called for a known player. */

import { type Request, Router } from "express";
import type { RouteCall } from "../games/contract.ts";
import { type GameServices, playerContext } from "../games/player-context.ts";
import { rationed } from "../games/rationed-documents.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import type { Quotas } from "../records/quotas.ts";
import { accountOf } from "./accounts.ts";
import { explainOutage } from "./outage.ts";
import { playerSecret } from "./credentials.ts";
import { addressOf } from "./rate-limits.ts";

type Method = "get" | "post" | "put" | "delete";

/** To be mounted at /api, after a JSON body parser. */
export function gameRoutes(
  services: GameServices,
  players: PlayerDirectory,
  quotas?: Quotas,
): Router {
  const { catalogue } = services;
  const router = Router();
  for (const { card: { id: game } } of catalogue.games) {
    for (const [name, route] of Object.entries(catalogue.serverPart(game)?.routes ?? {})) {
      const [method, path] = name.split(" ");
      router[method.toLowerCase() as Method](
        `/games/${game}${path}`,
        async (request: Request<RouteCall["params"]>, response) => {
          const { id } = await players.authenticate(playerSecret(request));
          const { params, query, body } = request;
          const player = playerContext(services, game, id, addressOf(request));
          // Looking and deleting must always work, though a game may settle a result as they do.
          if (method === "POST" || method === "PUT") {
            player.documents = rationed(player.documents, accountOf(request, quotas));
          }
          response.json(await route(player, { params, query, body }) ?? {});
        },
      );
    }
  }
  return router.use(explainOutage);
}
