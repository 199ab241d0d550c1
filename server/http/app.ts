import { getLogger } from "@logtape/logtape";
import express, { type ErrorRequestHandler, type Express, type Router } from "express";
import { LIMITS } from "../base/limits.ts";
import { giveWay } from "../base/pacing.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import type { Quotas } from "../records/quotas.ts";
import type { ServerSettings } from "../base/settings.ts";
import { guardCalls, guardNewPlayers } from "./guards.ts";
import { playerCookie } from "./player-cookie.ts";
import { Refusal } from "../base/refusal.ts";

const log = getLogger(["fieldhouse", "http"]);

/** No CORS header is ever sent, so no other site's page can read an answer or send a secret. */
const HEADERS = {
  "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; " +
    "object-src 'none'; frame-ancestors 'none'; form-action 'self'",
  "X-Content-Type-Options": "nosniff",
  // Room codes and replay ids are in addresses, and both let a stranger in.
  "Referrer-Policy": "same-origin",
};

const answerWithError: ErrorRequestHandler = (error, request, response, _next) => {
  // Express's own errors, such as a body that is too long, carry a status as ours do.
  const known = error instanceof Refusal || (error.status >= 400 && error.status < 500);
  if (!known) log.error("A {method} request failed: {error}", { method: request.method, error });
  response.status(known ? error.status : 500).json({
    error: known ? error.message : "Something went wrong on the server.",
    reason: error instanceof Refusal ? error.reason : "refused",
  });
};

export interface Routes {
  operator: Router;
  api: Router;
  pages: Router;
}

export function createApp(
  settings: ServerSettings,
  players: PlayerDirectory,
  routes: Routes,
  quotas?: Quotas,
): Express {
  const readBody = express.json({ limit: LIMITS.bodyBytes, inflate: false });
  return express()
    .disable("x-powered-by")
    .set("trust proxy", settings.trustedProxies)
    .use((_, response, next) => {
      response.set(HEADERS);
      next();
    })
    .use(["/api", "/admin", "/metrics"], guardCalls(settings))
    .use("/admin", readBody)
    .use(routes.operator)
    .use((_request, _response, next) => giveWay("new").then(next))
    .use("/api", playerCookie(players.arcadeId, settings.publicUrl))
    .use("/api", readBody, guardNewPlayers(players, settings.adminToken, quotas), routes.api)
    .use(["/api", "/admin"], () => {
      throw new Refusal(404, "There is no such call.", "unknown");
    })
    .use(routes.pages)
    .use(answerWithError);
}
