/** A game's server part on a store of its own, behind the server's own routes. */

import { once } from "node:events";
import { Router } from "express";
import { onTestFinished } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { runJobHere } from "../../server/games/jobs.ts";
import { playerContext } from "../../server/games/player-context.ts";
import { createApp } from "../../server/http/app.ts";
import { gameRoutes } from "../../server/http/game-routes.ts";
import { createPlayers } from "../../server/records/players/players.ts";
import { freshLocation, newSecret, testStore } from "../server/store/harness.ts";
import { CATALOGUE } from "./games.ts";

export async function openServerPart(game, catalogue = CATALOGUE) {
  const location = await freshLocation();
  const store = await testStore(location);
  const players = createPlayers(store);
  // Jobs run on this thread, and their data is copied as it is between two.
  const jobs = { run: (order) => Promise.resolve(runJobHere(catalogue, structuredClone(order))) };
  const api = gameRoutes({ catalogue, store, jobs }, players);
  const listener = createApp({}, players, { api, operator: Router(), pages: Router() })
    .listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => void listener.close());
  const origin = `http://127.0.0.1:${listener.address().port}`;

  async function newPlayer() {
    const secret = newSecret();
    const { id } = await players.authenticate(secret);
    return {
      id,
      player: playerContext({ catalogue, store, jobs }, game, id),
      /** The same player, as a second process has them. */
      elsewhere: async () =>
        playerContext({ catalogue, store: await testStore(location), jobs }, game, id),
      call(route, body?) {
        const [method, path] = route.split(" ");
        return callApi({ origin, secret }, method, `games/${game}/${path}`, body);
      },
    };
  }
  return { origin, store, jobs, newPlayer };
}
