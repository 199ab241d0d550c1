/** Leaderboards and players' pages. Anyone may read them; a secret adds the caller's own part. */

import { type Request, Router } from "express";
import { z } from "zod";
import { type Leaderboard, PERIODS, RATING_BOARD } from "../../shared/protocol/records.ts";
import { editionOf } from "../../shared/sim/card.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import { TOKEN_PATTERN } from "../records/players/secrets.ts";
import { boardKey } from "../records/results/editions.ts";
import type { Store } from "../records/store.ts";
import type { SharedOrigin } from "./handover-routes.ts";
import { playerRoutes } from "./player-routes.ts";
import { checked, Refusal } from "../base/refusal.ts";
import { explainOutage } from "./outage.ts";
import { givenSecret, playerSecret } from "./credentials.ts";

const MAX_PAGE = 10_000;

const BoardFilter = z.object({
  period: z.enum(PERIODS).default("all"),
  bots: z.stringbool().default(false),
  edition: z.coerce.number().int().min(1).optional(),
});
const Paging = z.object({ page: z.coerce.number().int().min(0).max(MAX_PAGE).default(0) });

function noSuchPlayer(): Refusal {
  return new Refusal(
    404,
    "There is no such player. They may have deleted their data.",
    "not-found",
  );
}

export interface RecordsOptions {
  catalogue: Catalogue;
  sharedOrigin?: SharedOrigin;
}

/** To be mounted at /api, after a JSON body parser. It includes `playerRoutes`. */
export function recordsRoutes(
  store: Store,
  players: PlayerDirectory,
  { catalogue, sharedOrigin = () => null }: RecordsOptions,
): Router {
  const router = Router();

  async function callerId(request: Request): Promise<string | null> {
    return givenSecret(request) ? (await players.authenticate(playerSecret(request))).id : null;
  }

  /** The id "me" stands for the caller's own. */
  async function viewing(request: Request, id: string) {
    const caller = await callerId(request);
    const playerId = id === "me" ? caller : id;
    if (!playerId || !TOKEN_PATTERN.test(playerId)) throw noSuchPlayer();
    return { playerId, own: playerId === caller };
  }

  router.use(playerRoutes(catalogue, store, players, sharedOrigin));

  router.get("/leaderboards/:game/:board", async (request, response) => {
    const { game, board: boardId } = request.params;
    const card = catalogue.find(game)?.card;
    const board = card?.boards.find(({ id }) => id === boardId);
    if (!card || (!board && boardId !== RATING_BOARD)) {
      throw new Refusal(404, "There is no such leaderboard.", "not-found");
    }
    const latestEdition = editionOf(board);
    const { period, bots, edition = latestEdition } = checked(BoardFilter, request.query);
    if (edition > latestEdition) {
      throw new Refusal(404, `This leaderboard has no edition ${edition}.`, "not-found");
    }
    const lines = await store.read("leaderboard", {
      game,
      board: board ? boardKey(board, edition) : RATING_BOARD,
      period,
      withBots: bots,
      playerId: await callerId(request),
      now: Date.now(),
    });
    response.json({ ...lines, edition, latestEdition } satisfies Leaderboard);
  });

  router.get("/players/:id", async (request, response) => {
    const career = await store.read("career", await viewing(request, request.params.id));
    if (!career) throw noSuchPlayer();
    response.json(career);
  });

  router.get("/players/:id/matches", async (request, response) => {
    const { page } = checked(Paging, request.query);
    const subject = await viewing(request, request.params.id);
    response.json(await store.read("history", { ...subject, page }));
  });

  return router.use(explainOutage);
}
