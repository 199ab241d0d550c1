/** Starts and stops Colyseus, with our two kinds of room. */

import { matchMaker, Server } from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import type { Cluster } from "./cluster.ts";
import { within } from "../base/within.ts";
import { definePartyRoom, type RoomWorld } from "./party-room.ts";
import { defineQueueRoom } from "./queue-room.ts";
import { PARTY_ROOM, QUEUE_ROOM } from "./room-kinds.ts";
import type { SocketTransport } from "./transport.ts";

/** With Redis away, Colyseus would wait for ever to unlist the rooms. */
const UNLIST_TIMEOUT_MS = 2000;

/** Colyseus reports every bad packet and stale link as an error; to an operator they are noise. */
function quietLogger(): Record<string, (...parts: unknown[]) => void> {
  const log = getLogger(["fieldhouse", "colyseus"]);
  const note = (...parts: unknown[]) => log.debug("{parts}", { parts });
  return { trace: note, debug: note, info: note, warn: note, error: note };
}

export async function startRoomServer(
  world: RoomWorld,
  { presence, driver, publicAddress }: Cluster,
  transport: SocketTransport,
): Promise<void> {
  // These would let any client make rooms, with options of its choosing.
  matchMaker.controller.exposedMethods = [];
  const server = new Server({
    transport,
    presence,
    driver,
    publicAddress,
    logger: quietLogger(),
    greet: false,
    gracefullyShutdown: false,
  });
  server.define(QUEUE_ROOM, defineQueueRoom(world)).filterBy(["game", "perSide"]);
  // Colyseus shares a server's load once a second, which would send a whole burst to one server.
  server.define(PARTY_ROOM, definePartyRoom(world))
    .on("create", () => void matchMaker.stats.persist(true));
  await server.serverless();
}

/** Ends and unlists the rooms that have not been handed over. */
export async function stopRoomServer(): Promise<void> {
  await within(UNLIST_TIMEOUT_MS, matchMaker.gracefullyShutdown());
}

/** In this process's rooms and queues. */
export function connectedDevices(): number {
  return matchMaker.stats.local.ccu;
}
