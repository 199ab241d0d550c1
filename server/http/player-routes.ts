/** What a player can do with their own identity: rename, move, export and delete it. */

import { type Request, Router } from "express";
import { z } from "zod";
import type { Catalogue } from "../games/catalogue.ts";
import { checkName } from "../records/players/names.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import type { Store } from "../records/store.ts";
import { handoverRoutes, type SharedOrigin } from "./handover-routes.ts";
import { checked, Refusal } from "../base/refusal.ts";
import { playerSecret } from "./credentials.ts";
import { PlayerExports } from "./player-export.ts";
import { addressOf } from "./rate-limits.ts";

const Renaming = z.object({ name: z.string() });

/** The name that a request asks for, tidied; or a refusal that says what is wrong with it. */
export function nameIn(request: Request): string {
  const verdict = checkName(checked(Renaming, request.body).name);
  if ("fault" in verdict) throw new Refusal(400, verdict.fault, "bad-name");
  return verdict.name;
}

export function playerRoutes(
  catalogue: Catalogue,
  store: Store,
  players: PlayerDirectory,
  sharedOrigin: SharedOrigin,
): Router {
  const router = Router();
  const playerExports = new PlayerExports(store);
  const callerOf = (request: Request) => players.authenticate(playerSecret(request));

  router.get("/me", async (request, response) => {
    response.json(await players.identify(playerSecret(request)));
  });

  router.put("/me/name", async (request, response) => {
    const { id } = await players.identify(playerSecret(request));
    await players.rename(id, nameIn(request));
    response.json(await callerOf(request));
  });

  router.get("/me/export", async (request, response) => {
    await playerExports.send((await callerOf(request)).id, addressOf(request), response);
  });

  router.delete("/me", async (request, response) => {
    await players.delete((await callerOf(request)).id);
    response.json({});
  });

  return router.use(handoverRoutes(catalogue, store, players, sharedOrigin));
}
