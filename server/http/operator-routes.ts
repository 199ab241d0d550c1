import { type Response, Router } from "express";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { adminRoutes } from "./admin-routes.ts";
import { processFigures } from "../base/metrics/figures.ts";
import { pageUnder } from "./base-path.ts";
import { createRegistry, type Measured } from "./metrics.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import { isAdminToken } from "./rate-limits.ts";
import { bearerToken } from "./credentials.ts";
import { Refusal } from "../base/refusal.ts";

export interface OperatorOptions extends Measured {
  players: PlayerDirectory;
  clientDir: string;
  basePath: string;
  adminToken?: string;
  /** Whether the server is taking new rooms. */
  isReady(): boolean;
}

export function operatorRoutes(
  { players, clientDir, basePath, adminToken, isReady, ...measured }: OperatorOptions,
): Router {
  const { store, scheduler } = measured;
  const registry = createRegistry(measured);
  const router = Router();

  router.get("/healthz", (_, response) => void response.json({ alive: true }));

  // Rooms are still taken through an outage of the store, so that is said without failing the check.
  router.get("/readyz", (_, response) => {
    const { up, diskNearlyFull, diskFull, queuedWrites, droppedWrites } = store.health();
    const ready = isReady() && !diskFull;
    response.status(ready ? 200 : 503).json({
      ready,
      store: up ? "up" : "down",
      diskNearlyFull,
      diskFull,
      queuedWrites,
      droppedWrites,
    });
  });

  const page = pageUnder(basePath, readFileSync(join(clientDir, "index.html"), "utf8"));
  const sendPage = (response: Response) => void response.type("html").send(page);

  router.use(["/admin", "/metrics"], (request, response, next) => {
    if (!adminToken) throw new Refusal(404, "Not found.");
    // The page leaves the Authorization header to a proxy that may want it.
    const token = bearerToken(request) ?? request.get("x-admin-token");
    if (isAdminToken(token, adminToken)) return next();
    // After a 401, a browser forgets the password that it has sent for such a proxy.
    const status = /^Basic /i.test(request.get("authorization") ?? "") ? 403 : 401;
    response.status(status).set("WWW-Authenticate", "Bearer");
    // A browser sends no token by itself, so its refusal is the page, which asks for one.
    if (request.baseUrl === "/admin" && request.path === "/") return sendPage(response);
    throw new Refusal(status, "Send ADMIN_TOKEN as a bearer token.", "wrong-token");
  });

  router.get("/admin", (_, response) => sendPage(response));

  router.get("/metrics", async (_, response) => {
    response.type(registry.contentType).send(await registry.metrics());
  });

  router.get("/admin/figures", (_, response) => {
    response.json(processFigures(scheduler.size, scheduler.lateness));
  });

  return router.use("/admin", adminRoutes(store, players));
}
