/** Puts one server together: the store, the rooms, and the HTTP and socket listener. */

import { type Request, Router } from "express";
import { once } from "node:events";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { isLoopback } from "../../shared/addresses/loopback.ts";
import { type ServerSettings, StartFault } from "../base/settings.ts";
import { joinCluster } from "../colyseus/cluster.ts";
import { SocketTransport } from "../colyseus/transport.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Jobs } from "../games/jobs.ts";
import { sharedHostnames } from "../http/addresses.ts";
import { createApp } from "../http/app.ts";
import type { Certificate } from "../http/certificate.ts";
import { gameRoutes } from "../http/game-routes.ts";
import { createListener } from "../http/listener.ts";
import { operatorRoutes } from "../http/operator-routes.ts";
import { pageRoutes } from "../http/pages.ts";
import { recordsRoutes } from "../http/records-routes.ts";
import { replayRoutes } from "../http/replay-routes.ts";
import { roomRoutes } from "../http/room-routes.ts";
import { socketGate } from "../http/socket-gate.ts";
import { relaySockets } from "../http/socket-relay.ts";
import { useWordLists } from "../records/players/names.ts";
import { PlayerNews } from "../records/players/news.ts";
import { createPlayers } from "../records/players/players.ts";
import { Quotas } from "../records/quotas.ts";
import { assembleRooms } from "./assemble-rooms.ts";
import { openServerStore } from "./server-store.ts";

/** What a server offers. */
export interface Arcade {
  catalogue: Catalogue;
  jobs: Jobs;
  /** The folder of the built page. */
  clientDir: string;
}

export interface RunningServer {
  /** The address on this machine, and those for other devices, the likeliest first. */
  localUrl: string;
  sharedUrls: string[];
  /** Saves every room, hangs up, and waits for the store. Rejects if writes were lost. */
  stop(): Promise<void>;
}

async function listen(listener: Server, { port, host }: ServerSettings): Promise<number> {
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

/** Colyseus keeps its matchmaker in module state, so a process holds one server at a time. */
export async function startServer(
  settings: ServerSettings & { defaultRoute?: string },
  { catalogue, jobs, clientDir }: Arcade,
  certificate?: Certificate,
): Promise<RunningServer> {
  if (settings.words) useWordLists(settings.words);
  const cluster = await joinCluster(settings);
  const store = await openServerStore(settings).catch((error) => {
    cluster.close();
    throw error;
  });
  const players = createPlayers(store, new PlayerNews(cluster.presence));
  const listener = createListener(settings, certificate);
  const port = await listen(listener, settings).catch(async (error) => {
    await store.close();
    cluster.close();
    throw error;
  });
  const transport = new SocketTransport(socketGate(settings.publicUrl));
  listener.on("upgrade", relaySockets(settings.siblings ?? new Map(), transport.takeSocket));
  const quotas = new Quotas({
    dailyMegabytes: settings.storagePerAddressMb,
    freeBytes: () => store.health().freeBytes,
  });
  const rooms = assembleRooms(settings, {
    catalogue,
    jobs,
    store,
    players,
    quotas,
    cluster,
    transport,
  });
  const { services, scheduler, directory } = rooms;

  const urlOf = (hostname: string) =>
    `${certificate ? "https" : "http"}://${isIPv6(hostname) ? `[${hostname}]` : hostname}:${port}`;
  const hostnames = sharedHostnames(settings.host, settings.defaultRoute);
  const sharedUrls = settings.publicUrl ? [settings.publicUrl] : hostnames.map(urlOf);
  const sharedOrigins = (request: Request) =>
    settings.publicUrl || isLoopback(request.hostname) ? sharedUrls : [];
  const sharedOrigin = (request: Request) => sharedOrigins(request).at(0) ?? null;

  const api = Router().use(
    roomRoutes({ catalogue, services, directory, adminToken: settings.adminToken }),
  );
  api.use(
    gameRoutes({ catalogue, store, jobs }, players, quotas),
    replayRoutes(store, catalogue.games),
    recordsRoutes(store, players, { catalogue, sharedOrigin }),
  );
  const operator = operatorRoutes({
    store,
    scheduler,
    listener,
    clientDir,
    basePath: basePathOf(settings.publicUrl),
    isReady: () => directory.takesNewRooms,
    players,
    adminToken: settings.adminToken,
  });
  const pages = pageRoutes(catalogue, clientDir, store, settings.publicUrl, sharedOrigins);
  listener.on("request", createApp(settings, players, { operator, api, pages }, quotas));
  await rooms.open();

  return {
    localUrl: urlOf(hostnames.find((name) => name === settings.host) ?? "localhost"),
    sharedUrls,
    async stop() {
      listener.close();
      await rooms.close();
      listener.closeAllConnections();
      // Another server can take the rooms once the store has them, however slow a device is.
      const hangingUp = transport.hangUp();
      try {
        await store.close();
      } finally {
        await hangingUp;
        cluster.close();
      }
    },
  };
}
