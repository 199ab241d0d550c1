/** The admin page's calls. To be mounted at /admin, behind the check of the token. */

import { getLogger } from "@logtape/logtape";
import { Router } from "express";
import { z } from "zod";
import { readRoomCode } from "../../shared/addresses/room-code.ts";
import { checked, Refusal } from "../base/refusal.ts";
import { closeRoom, listRooms } from "../colyseus/room-admin.ts";
import { watchStorage } from "../records/admin/storage-watch.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import { TOKEN_PATTERN } from "../records/players/secrets.ts";
import { MATCH_ID_PATTERN } from "../records/services.ts";
import type { Store } from "../records/store.ts";
import { explainOutage } from "./outage.ts";
import { nameIn } from "./player-routes.ts";

const log = getLogger(["fieldhouse", "admin"]);

const Search = z.object({
  search: z.string().trim().normalize("NFC").max(100).regex(/^\P{Cc}*$/u).default(""),
  banned: z.stringbool().default(false),
});
const id = z.string().regex(TOKEN_PATTERN, "not an id");
const Player = z.object({ playerId: id });
const Run = z.object({ playerId: id, matchId: z.string().regex(MATCH_ID_PATTERN, "not an id") });
const Ban = z.object({ banned: z.boolean() });

function noSuchPlayer(): Refusal {
  return new Refusal(404, "There is no such player.", "not-found");
}

export function adminRoutes(store: Store, players: PlayerDirectory): Router {
  const router = Router();
  const reportStorage = watchStorage(store);

  router.get("/storage", async (_, response) => void response.json(await reportStorage()));

  router.get("/rooms", async (request, response) => {
    response.json(await listRooms(checked(Search, request.query).search.toUpperCase()));
  });

  router.delete("/rooms/:code", async (request, response) => {
    const code = readRoomCode(request.params.code);
    if (!code || !await closeRoom(code)) throw new Refusal(404, "There is no such room.");
    log.info("The operator closed room {code}.", { code });
    response.json({});
  });

  router.get("/players", async (request, response) => {
    const { search, banned } = checked(Search, request.query);
    response.json(await store.read("findPlayers", { search, onlyBanned: banned }));
  });

  router.put("/players/:playerId/name", async (request, response) => {
    const { playerId } = checked(Player, request.params);
    const name = nameIn(request);
    if (!await players.rename(playerId, name)) throw noSuchPlayer();
    log.info("The operator renamed player {playerId}.", { playerId });
    response.json({});
  });

  router.put("/players/:playerId/ban", async (request, response) => {
    const { playerId } = checked(Player, request.params);
    const { banned } = checked(Ban, request.body);
    if (!await players.setBanned(playerId, banned)) throw noSuchPlayer();
    log.info(`The operator ${banned ? "banned" : "pardoned"} player {playerId}.`, { playerId });
    response.json({});
  });

  router.delete("/players/:playerId/scores/:matchId", async (request, response) => {
    const run = checked(Run, request.params);
    await store.attempt("removeScore", run);
    log.info("The operator removed a score of player {playerId}.", { playerId: run.playerId });
    response.json({});
  });

  return router.use(explainOutage);
}
