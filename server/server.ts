/** Puts one server together: the store, the rooms, and the HTTP and socket listener. */

import { LocalDriver, LocalPresence, matchMaker, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { getLogger } from "@logtape/logtape";
import { type Request, Router } from "express";
import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
import type { AddressInfo } from "node:net";
import { findServerGame, SERVER_GAMES } from "./games/registry.ts";
import { isLoopback, sharedHostname } from "./http/addresses.ts";
import { createApp } from "./http/app.ts";
import type { Certificate } from "./http/certificate.ts";
import { operatorRoutes } from "./http/operator-routes.ts";
import { socketGate } from "./http/socket-gate.ts";
import { pageRoutes } from "./http/pages.ts";
import { recordsRoutes } from "./http/records-routes.ts";
import { Refusal } from "./http/refusal.ts";
import { replayRoutes } from "./http/replay-routes.ts";
import { roomRoutes } from "./http/room-routes.ts";
import { LIMITS } from "./limits.ts";
import { createPlayers } from "./players/players.ts";
import { createRecordings } from "./replays/recordings.ts";
import { createResults } from "./results/results.ts";
import { definePartyRoom, PARTY_ROOM } from "./rooms/party-room.ts";
import { QUEUE_ROOM, QueueRoom } from "./rooms/queue-room.ts";
import { Scheduler } from "./rooms/scheduler.ts";
import { type ServerSettings, StartFault } from "./settings.ts";
import { openStore } from "./store/store.ts";

export interface RunningServer {
  /** The address on this machine, and the one for other devices if there is one. */
  localUrl: string;
  sharedUrl: string | null;
  /** Tells the players, ends every room, and waits for the store. */
  stop(): Promise<void>;
}

/** Devices in a match are watched more closely, by `Session`; this finds the other dead sockets. */
const SOCKET_PING_MS = 20_000;

async function listen(listener: http.Server, { port, host }: ServerSettings): Promise<number> {
  listener.listen(port, host);
  await once(listener, "listening").catch((error: NodeJS.ErrnoException) => {
    throw new StartFault(
      error.code === "EADDRINUSE"
        ? `Port ${port} is in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host ?? "port"} ${port} (${error.code}). Check HOST and PORT.`,
    );
  });
  return (listener.address() as AddressInfo).port;
}

/** Colyseus reports every bad frame and stale link as an error; to an operator they are noise. */
function colyseusLogger(): Record<string, (...parts: unknown[]) => void> {
  const log = getLogger(["fieldhouse", "colyseus"]);
  const note = (...parts: unknown[]) => log.debug("{parts}", { parts });
  return { trace: note, debug: note, info: note, warn: note, error: note };
}

/** Colyseus keeps its matchmaker in module state, so a process holds one server at a time. */
export async function startServer(
  settings: ServerSettings,
  clientDir: string,
  certificate?: Certificate,
): Promise<RunningServer> {
  const store = await openStore(settings);
  const players = createPlayers(store);
  const recordings = createRecordings(store, { retentionDays: settings.retentionDays });
  const services = { players, results: createResults(store), recordings };
  const scheduler = new Scheduler();

  const listener = certificate ? https.createServer(certificate) : http.createServer();
  const port = await listen(listener, settings).catch(async (error) => {
    await store.close();
    throw error;
  });
  const urlOf = (hostname: string) => `${certificate ? "https" : "http"}://${hostname}:${port}`;
  const hostname = sharedHostname(settings.host);
  const sharedUrl = settings.publicUrl ?? (hostname && urlOf(hostname));
  const sharedOrigin = (request: Request) =>
    settings.publicUrl ?? (isLoopback(request.hostname) ? sharedUrl : null);

  const api = Router().use(roomRoutes({ services, adminToken: settings.adminToken, sharedOrigin }));
  for (const game of SERVER_GAMES) {
    if (game.routes) api.use(`/games/${game.id}`, game.routes(store));
  }
  api.use(replayRoutes(store), recordsRoutes(store, players, { sharedOrigin }));
  const operator = operatorRoutes({
    ...{ store, scheduler, listener, clientDir },
    adminToken: settings.adminToken,
  });
  const pages = pageRoutes(clientDir);
  listener.on("request", createApp(settings, players, { operator, api, pages }));

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    pingInterval: SOCKET_PING_MS,
    verifyClient: socketGate(settings.publicUrl),
  }).attachToServer(listener);
  const colyseus = new Server({
    transport,
    presence: new LocalPresence(),
    driver: new LocalDriver(),
    logger: colyseusLogger(),
    gracefullyShutdown: false,
  });
  colyseus.define(QUEUE_ROOM, QueueRoom).filterBy(["game", "perSide"]);
  colyseus.define(
    PARTY_ROOM,
    definePartyRoom({
      scheduler,
      services,
      openFixture: (game, playerId, ticket) =>
        findServerGame(game)?.openFixture?.(store, playerId, ticket) ??
          Promise.reject(new Refusal(400, "This game has no fixtures.")),
    }),
  );
  // `colyseus.listen` would also serve Colyseus's open matchmaking routes.
  await matchMaker.accept();

  return {
    localUrl: urlOf(hostname === settings.host ? hostname : "localhost"),
    sharedUrl,
    async stop() {
      listener.close();
      await colyseus.gracefullyShutdown(false);
      listener.closeAllConnections();
      await recordings.close();
      await store.close();
    },
  };
}
