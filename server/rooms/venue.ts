/** Puts this process's rooms together with Colyseus and the store, and stops them in order. */

import { matchMaker, Server } from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import type * as http from "node:http";
import type { Cluster } from "../cluster.ts";
import { cpuMicros } from "../figures.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Jobs } from "../games/jobs.ts";
import { playerContext } from "../games/player-context.ts";
import { socketGate } from "../http/socket-gate.ts";
import { relaySockets, siblingPort } from "../http/socket-relay.ts";
import { Refusal } from "../http/refusal.ts";
import { LIMITS } from "../limits.ts";
import type { PlayerDirectory } from "../players/players.ts";
import { createRecordings } from "../replays/recordings.ts";
import { RoomSaver } from "../room/room-saver.ts";
import { createDailySeeds } from "../results/daily-seeds.ts";
import { createResults } from "../results/results.ts";
import type { Services } from "../services.ts";
import type { ServerSettings } from "../settings.ts";
import type { Store } from "../store/store.ts";
import { within } from "../within.ts";
import { Capacity } from "./capacity.ts";
import { claimCode } from "./codes.ts";
import { Directory } from "./directory.ts";
import { definePartyRoom, PARTY_ROOM } from "./party-room.ts";
import { defineQueueRoom, QUEUE_ROOM } from "./queue-room.ts";
import { Scheduler } from "../room/scheduler.ts";
import { PacedTransport } from "./transport.ts";

/** Devices in a room are watched more closely, by `Connections`; this finds the other dead sockets. */
const SOCKET_PING_MS = 20_000;
const SAMPLE_CPU_EVERY_MS = 3000;
/** With Redis away, Colyseus would wait for ever to unlist the rooms. */
const UNLIST_TIMEOUT_MS = 2000;

export interface VenueParts {
  catalogue: Catalogue;
  jobs: Jobs;
  listener: http.Server;
  cluster: Cluster;
  store: Store;
  players: PlayerDirectory;
}

export interface Venue {
  services: Services;
  scheduler: Scheduler;
  directory: Directory;
  /** Whether it is taking new rooms. */
  isReady(): boolean;
  open(): Promise<void>;
  /** Saves every room and tells its devices. The store has yet to commit the saves. */
  close(): Promise<void>;
  /** After `close`: settles once the devices have read all that they were sent. */
  hangUp(): Promise<void>;
}

/** Colyseus reports every bad frame and stale link as an error; to an operator they are noise. */
function colyseusLogger(): Record<string, (...parts: unknown[]) => void> {
  const log = getLogger(["fieldhouse", "colyseus"]);
  const note = (...parts: unknown[]) => log.debug("{parts}", { parts });
  return { trace: note, debug: note, info: note, warn: note, error: note };
}

export function createVenue(
  settings: ServerSettings,
  { catalogue, jobs, listener, cluster, store, players }: VenueParts,
): Venue {
  const saver = new RoomSaver(store, (matchIds) => recordings.save(matchIds));
  const leased = saver.lease.store;
  const recordings = createRecordings(leased, { retentionDays: settings.retentionDays });
  const dailySeeds = createDailySeeds(store);
  const services = { players, results: createResults(leased), recordings, dailySeeds };
  const scheduler = new Scheduler();
  const capacity = new Capacity(settings.maxRooms ?? LIMITS.rooms);
  const sampleCpu = () => capacity.sample(cpuMicros() / 1000, performance.now());
  const sampling = setInterval(sampleCpu, SAMPLE_CPU_EVERY_MS);

  const { siblings = new Map() } = settings;
  relaySockets(listener, siblings);
  const transport = new PacedTransport({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    pingInterval: SOCKET_PING_MS,
    verifyClient: socketGate(settings.publicUrl),
  }).attachToServer(listener, { filter: (request) => !siblingPort(siblings, request) });
  const { presence, driver, publicAddress } = cluster;
  const colyseus = new Server({
    ...{ transport, presence, driver, publicAddress },
    logger: colyseusLogger(),
    gracefullyShutdown: false,
  });
  colyseus.define(QUEUE_ROOM, defineQueueRoom(players.news)).filterBy(["game", "perSide"]);
  const parties = colyseus.define(
    PARTY_ROOM,
    definePartyRoom({
      ...{ scheduler, services, saver, capacity },
      catalogue,
      claimCode: () =>
        claimCode(async (code) => (await saver.standingOf(code) ?? "unknown") !== "unknown"),
      news: players.news,
      namesOf: (playerIds) => store.read("namesOf", playerIds),
      openFixture: (game, playerId, ticket) =>
        catalogue.serverPart(game)?.openFixture?.(
          playerContext({ catalogue, jobs, store: leased }, game, playerId),
          ticket,
        ) ??
          Promise.reject(new Refusal(400, "This game has no fixtures.")),
    }),
  );
  // Colyseus shares a server's load once a second, which would send a whole burst to one server.
  parties.on("create", () => void matchMaker.stats.persist(true));

  const isOpen = () => matchMaker.state === matchMaker.MatchMakerState.READY && cluster.isUp();
  return {
    services,
    scheduler,
    directory: new Directory(saver, capacity, isOpen),
    isReady: () => isOpen() && !capacity.isFull,
    async open() {
      await dailySeeds.load();
      // `colyseus.listen` would also serve Colyseus's open matchmaking routes.
      await matchMaker.accept();
    },
    async close() {
      clearInterval(sampling);
      saver.handOver();
      await within(UNLIST_TIMEOUT_MS, matchMaker.gracefullyShutdown());
      recordings.close();
      saver.close();
    },
    hangUp: () => transport.hangUp(),
  };
}
