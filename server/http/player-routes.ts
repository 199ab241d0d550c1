/** What a player can do with their own identity: rename, move, export and delete it. */

import { type Request, Router } from "express";
import { z } from "zod";
import { TRANSFER_MINUTES } from "../../shared/protocol/records.ts";
import { checkName } from "../players/names.ts";
import type { PlayerDirectory } from "../players/players.ts";
import { hashSecret, newToken } from "../players/secrets.ts";
import type { Store } from "../store/store.ts";
import { checked, playerSecret, Refusal } from "./refusal.ts";

const Renaming = z.object({ name: z.string() });
/** A link's token travels in the body, where no proxy logs it. */
const Link = z.object({ token: z.string().max(100) });

/** Where other devices reach this server, if not at the address that the caller used. */
export type SharedOrigin = (request: Request) => string | null;

function deadLink(): Refusal {
  const message = "This link has been used, or is out of date. Make a new one on the other device.";
  return new Refusal(410, message, "dead-link");
}

/** The name that a request asks for, tidied; or a refusal that says what is wrong with it. */
export function nameIn(request: Request): string {
  const verdict = checkName(checked(Renaming, request.body).name);
  if ("fault" in verdict) throw new Refusal(400, verdict.fault, "bad-name");
  return verdict.name;
}

function claimOf(request: Request): { tokenHash: string; secretHash: string; now: number } {
  return {
    secretHash: hashSecret(playerSecret(request)),
    tokenHash: hashSecret(checked(Link, request.body).token),
    now: Date.now(),
  };
}

export function playerRoutes(
  store: Store,
  players: PlayerDirectory,
  sharedOrigin: SharedOrigin,
): Router {
  const router = Router();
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
    const data = await store.read("exportPlayer", (await callerOf(request)).id);
    if (!data) throw new Refusal(404, "Nothing is stored about you yet.", "not-found");
    response.attachment("fieldhouse-player.json").end(data);
  });

  router.delete("/me", async (request, response) => {
    await players.delete((await callerOf(request)).id);
    response.json({});
  });

  router.post("/transfers", async (request, response) => {
    const playerId = (await callerOf(request)).id;
    const token = newToken();
    const expiresAt = Date.now() + TRANSFER_MINUTES * 60_000;
    await store.attempt("offerTransfer", { playerId, tokenHash: hashSecret(token), expiresAt });
    response.json({ token, origin: sharedOrigin(request) });
  });

  router.post("/transfers/preview", async (request, response) => {
    const offer = await store.read("transferOffer", claimOf(request));
    if (!offer) throw deadLink();
    response.json(offer);
  });

  router.post("/transfers/claim", async (request, response) => {
    if (!await store.attempt("claimTransfer", claimOf(request))) throw deadLink();
    response.json(await callerOf(request));
  });

  return router;
}
