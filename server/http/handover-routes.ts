/** How a player gets to another device: by a one-time link, or by their recovery code. */

import { type Request, Router } from "express";
import { z } from "zod";
import {
  CODE_LENGTH,
  readRecoveryCode,
  spellRecoveryCode,
} from "../../shared/players/recovery-code.ts";
import type { NewRecoveryCode } from "../../shared/protocol/identity.ts";
import { TRANSFER_MINUTES } from "../../shared/protocol/records.ts";
import { LIMITS } from "../base/limits.ts";
import { checked, Refusal } from "../base/refusal.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Claim } from "../records/players/handover-queries.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import { hashSecret, newRecoveryCode, newToken } from "../records/players/secrets.ts";
import type { Store } from "../records/store.ts";
import { belongingsIn, handoverTo, NO_BELONGINGS } from "./belongings.ts";
import { playerSecret } from "./credentials.ts";
import { AddressLimit } from "./rate-limits.ts";

/** Where other devices reach this server, if not at the address that the caller used. */
export type SharedOrigin = (request: Request) => string | null;

/** Both travel in the body, where no proxy logs them. */
const Link = z.object({ token: z.string().max(100) });
const Recovery = z.object({ code: z.string().max(500) });

const DEAD_LINK = "This link has been used, or is out of date. Make a new one on the other device.";
const NOT_A_CODE = `A recovery code has ${CODE_LENGTH} letters and digits. Check what you typed.`;
const WRONG_CODE = "No player here has that code. Check each character. " +
  "A code stops working when it is replaced, or when its player is deleted.";

export function handoverRoutes(
  catalogue: Catalogue,
  store: Store,
  players: PlayerDirectory,
  sharedOrigin: SharedOrigin,
): Router {
  const router = Router();
  const callerOf = (request: Request) => players.authenticate(playerSecret(request));
  const wrongCodes = new AddressLimit(LIMITS.wrongRecoveryCodesPerMinute, "wrong recovery codes");

  async function claimIn(request: Request, kind: Claim["kind"]): Promise<Claim> {
    const device = { secretHash: hashSecret(playerSecret(request)), now: Date.now() };
    if (kind === "link") {
      return { kind, hash: hashSecret(checked(Link, request.body).token), ...device };
    }
    await wrongCodes.check(request);
    const code = readRecoveryCode(checked(Recovery, request.body).code);
    if (!code) throw new Refusal(400, NOT_A_CODE, "bad-code");
    return { kind, hash: hashSecret(code), ...device };
  }

  async function refusalOf(request: Request, kind: Claim["kind"]): Promise<Refusal> {
    if (kind === "link") return new Refusal(410, DEAD_LINK, "dead-link");
    await wrongCodes.spend(request);
    return new Refusal(404, WRONG_CODE, "wrong-code");
  }

  router.get("/me/belongings", async (request, response) => {
    const holdings = await store.read("holdingsOfDevice", hashSecret(playerSecret(request)));
    response.json(holdings ? belongingsIn(catalogue, holdings) : NO_BELONGINGS);
  });

  router.post("/me/recovery-code", async (request, response) => {
    const playerId = (await callerOf(request)).id;
    const code = newRecoveryCode();
    await store.attempt("setRecoveryCode", { playerId, codeHash: hashSecret(code) });
    const made: NewRecoveryCode = { code: spellRecoveryCode(code), origin: sharedOrigin(request) };
    response.json(made);
  });

  router.post("/transfers", async (request, response) => {
    const playerId = (await callerOf(request)).id;
    const token = newToken();
    const expiresAt = Date.now() + TRANSFER_MINUTES * 60_000;
    await store.attempt("offerTransfer", { playerId, tokenHash: hashSecret(token), expiresAt });
    response.json({ token, origin: sharedOrigin(request) });
  });

  for (const [path, kind] of [["/transfers", "link"], ["/recovery", "code"]] as const) {
    router.post(`${path}/preview`, async (request, response) => {
      const claim = await claimIn(request, kind);
      const incoming = await store.read("claimedPlayer", claim);
      if (!incoming) throw await refusalOf(request, kind);
      response.json(
        handoverTo(catalogue, incoming, await store.read("holdingsOfDevice", claim.secretHash)),
      );
    });

    router.post(`${path}/claim`, async (request, response) => {
      const claim = await claimIn(request, kind);
      if (!await store.attempt("handOver", claim)) throw await refusalOf(request, kind);
      response.json(await callerOf(request));
    });
  }

  return router;
}
