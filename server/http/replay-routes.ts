/** Replays by id, and the runs that ghosts follow. */

import { type Response, Router } from "express";
import { z } from "zod";
import type { Game } from "../../shared/sim/game.ts";
import { hashSecret } from "../records/players/secrets.ts";
import type { StoredReplay } from "../records/replays/read-queries.ts";
import { SAVE_EVERY_MS } from "../records/replays/recordings.ts";
import { boardKey } from "../records/results/editions.ts";
import { MATCH_ID_PATTERN } from "../records/services.ts";
import type { Store } from "../records/store.ts";
import { checked, Refusal } from "../base/refusal.ts";
import { explainOutage } from "./outage.ts";
import { playerSecret } from "./credentials.ts";

/** A match that has saved nothing for this long has lost its server. */
const SILENCE_MS = 4 * SAVE_EVERY_MS;

const GhostQuery = z.object({ which: z.enum(["best", "record"]) });

/** To be mounted at /api. */
export function replayRoutes(store: Store, games: readonly Game[]): Router {
  const router = Router();

  function find(id: string): Promise<StoredReplay> {
    if (!MATCH_ID_PATTERN.test(id)) return Promise.resolve({ status: "missing" });
    // A store that takes no writes silences every match, running or not.
    const silentSince = store.health().up ? Date.now() - SILENCE_MS : -1;
    return store.read("replay", { id, silentSince });
  }

  /** No copy may be kept on the way: the names in it go when their players do. */
  function send(response: Response, text: string): void {
    response.type("json").set({ "cache-control": "no-store", "x-robots-tag": "noindex" }).end(text);
  }

  router.get("/replays/:id", async (request, response) => {
    const replay = await find(request.params.id);
    if (replay.status === "playing") {
      throw new Refusal(409, "This match is still on. Its replay opens when it ends.", "playing");
    }
    if (replay.status !== "ready") {
      const message = "There is no such replay. The link may be incomplete, or the replay deleted.";
      throw new Refusal(404, message, "not-found");
    }
    send(response.attachment(replay.fileName), replay.text);
  });

  router.get("/ghosts/:game/:board", async (request, response) => {
    const { game } = request.params;
    const boards = games.find(({ card }) => card.id === game)?.card.boards;
    const board = boards?.find(({ id }) => id === request.params.board);
    if (!board?.ghost) throw new Refusal(404, "There is no such ghost.", "not-found");
    const { which } = checked(GhostQuery, request.query);

    const player = which === "best"
      ? await store.read("profileOfDevice", hashSecret(playerSecret(request)))
      : null;
    const run = which === "best" && !player ? null : await store.read("bestRun", {
      game,
      board: boardKey(board),
      daily: board.daily ?? false,
      playerId: player?.id ?? null,
      now: Date.now(),
    });
    const replay = run && await find(run.matchId);
    if (replay?.status === "ready") send(response, replay.text);
    else response.status(204).end();
  });

  return router.use(explainOutage);
}
