/** What a call must get past before any route sees it. */

import type { RequestHandler } from "express";
import { SECRET_PATTERN } from "../../shared/protocol/profile.ts";
import { LIMITS } from "../base/limits.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import { type Quotas, ROW_BYTES } from "../records/quotas.ts";
import { accountOf } from "./accounts.ts";
import type { ServerSettings } from "../base/settings.ts";
import { isOwnOrigin } from "./origins.ts";
import { AddressLimit, isAdminToken } from "./rate-limits.ts";
import { bearerToken, givenSecret } from "./credentials.ts";
import { Refusal } from "../base/refusal.ts";

/** A player, their device and their recovery code. */
const NEW_PLAYER_BYTES = 3 * ROW_BYTES;

/** For every call: its origin, guesses at the admin token, and the number of calls. */
export function guardCalls({ adminToken, publicUrl }: ServerSettings): RequestHandler {
  const requests = new AddressLimit(LIMITS.requestsPerMinute, "requests", adminToken);
  // The right token is refused too once this runs out, or the guessing could go on.
  const wrongTokens = new AddressLimit(LIMITS.wrongTokensPerMinute, "wrong admin tokens");

  return async (request, response, next) => {
    response.set("Cache-Control", "no-store");
    if (!isOwnOrigin(request, publicUrl)) {
      throw new Refusal(403, "This page is not at the server's address. Is PUBLIC_URL right?");
    }
    const isForPlayers = request.baseUrl.toLowerCase() === "/api";
    const tokens = [request.get("x-admin-token"), isForPlayers ? undefined : bearerToken(request)];
    for (const token of adminToken ? tokens.filter(Boolean) : []) {
      await wrongTokens.check(request);
      if (!isAdminToken(token, adminToken)) await wrongTokens.spend(request);
    }
    await requests.spend(request);
    response.locals.isOperator = isAdminToken(request.get("x-admin-token"), adminToken);
    next();
  };
}

/** Any call with an unknown secret makes a player, so that is where players are rationed. */
export function guardNewPlayers(
  players: PlayerDirectory,
  adminToken?: string,
  quotas?: Quotas,
): RequestHandler {
  const newPlayers = new AddressLimit(LIMITS.newPlayersPerHour, "new players", adminToken, "hour");
  return async (request, _, next) => {
    const secret = givenSecret(request) ?? "";
    if (!SECRET_PATTERN.test(secret) || !await players.isNew(secret)) return next();
    await newPlayers.spend(request);
    const account = accountOf(request, quotas);
    if (!account.mayBegin("players")) {
      throw new Refusal(429, "Too many new players from this address today.", "limited");
    }
    account.spend("players", NEW_PLAYER_BYTES);
    next();
  };
}
