import { Router } from "express";
import { processFigures } from "../figures.ts";
import type { Scheduler } from "../rooms/scheduler.ts";
import type { Store } from "../store/store.ts";
import { isAdminToken } from "./rate-limits.ts";
import { bearerToken, Refusal } from "./refusal.ts";

export function operatorRoutes(store: Store, scheduler: Scheduler, adminToken?: string): Router {
  const router = Router();

  router.get("/healthz", (_, response) => void response.json({ alive: true }));

  // Rooms are still taken while the store is down, so that is said without failing the check.
  router.get("/readyz", (_, response) => {
    const { up, diskNearlyFull, queuedWrites, droppedWrites } = store.health();
    response.json({
      ready: true,
      store: up ? "up" : "down",
      diskNearlyFull,
      queuedWrites,
      droppedWrites,
    });
  });

  router.use(["/admin", "/metrics"], (request, _, next) => {
    if (!adminToken) throw new Refusal(404, "Not found.");
    if (isAdminToken(bearerToken(request), adminToken)) return next();
    throw new Refusal(401, "Send ADMIN_TOKEN as a bearer token.");
  });

  router.get("/admin/figures", (_, response) => {
    response.json(processFigures(scheduler.size, scheduler.lateness));
  });

  return router;
}
