/** Puts this process's rooms together with the store and Colyseus, and stops them in order. */

import type { Cluster } from "../colyseus/cluster.ts";
import { Allowance } from "../base/allowance.ts";
import { type GameServices, playerContext } from "../games/player-context.ts";
import { Refusal } from "../base/refusal.ts";
import { LIMITS } from "../base/limits.ts";
import type { PlayerDirectory } from "../records/players/players.ts";
import type { Quotas } from "../records/quotas.ts";
import { createRecordings } from "../records/replays/recordings.ts";
import { createDailySeeds } from "../records/results/daily-seeds.ts";
import { createResults } from "../records/results/results.ts";
import { RoomSaver } from "../room/room-saver.ts";
import { Scheduler } from "../room/scheduler.ts";
import { Capacity } from "../matchmaking/capacity.ts";
import { claimCode } from "../colyseus/claim-code.ts";
import type { RoomWorld } from "../colyseus/party-room.ts";
import { RoomDirectory } from "../colyseus/room-directory.ts";
import { startRoomServer, stopRoomServer } from "../colyseus/room-server.ts";
import type { SocketTransport } from "../colyseus/transport.ts";
import type { Services } from "../records/services.ts";
import type { ServerSettings } from "../base/settings.ts";

const SAMPLE_TICKS_EVERY_MS = 3000;

export interface RoomParts extends GameServices {
  cluster: Cluster;
  transport: SocketTransport;
  players: PlayerDirectory;
  quotas: Quotas;
}

export interface Rooms {
  services: Services;
  scheduler: Scheduler;
  directory: RoomDirectory;
  open(): Promise<void>;
  /** Saves every room and tells its devices. The store has yet to commit the saves. */
  close(): Promise<void>;
}

export function assembleRooms(
  settings: ServerSettings,
  { catalogue, jobs, store, players, quotas, cluster, transport }: RoomParts,
): Rooms {
  const saver = new RoomSaver(store, (matchIds) => recordings.save(matchIds));
  const leased = saver.lease.store;
  const recordings = createRecordings(leased, { retentionDays: settings.retentionDays });
  const dailySeeds = createDailySeeds(store);
  const services = { players, results: createResults(leased), recordings, dailySeeds, quotas };
  const scheduler = new Scheduler();
  const capacity = new Capacity(settings.maxRooms ?? LIMITS.rooms);
  const sampling = setInterval(() => capacity.sample(scheduler.ticks), SAMPLE_TICKS_EVERY_MS);
  const sockets = new Allowance(LIMITS.socketsPerAddress, "open tabs and devices");

  const world: RoomWorld = {
    catalogue,
    scheduler,
    services,
    saver,
    capacity,
    sockets,
    news: players.news,
    claimCode: () =>
      claimCode(async (code) => (await saver.standingOf(code) ?? "unknown") !== "unknown"),
    namesOf: (playerIds) => store.read("namesOf", playerIds),
    openFixture(game, { playerId, ticket }, address) {
      const player = playerContext({ catalogue, jobs, store: leased }, game, playerId, address);
      return catalogue.serverPart(game)?.openFixture?.(player, ticket) ??
        Promise.reject(new Refusal(400, "This game has no fixtures."));
    },
  };

  return {
    services,
    scheduler,
    directory: new RoomDirectory(saver, capacity, sockets, cluster),
    async open() {
      await dailySeeds.load();
      await startRoomServer(world, cluster, transport);
    },
    async close() {
      clearInterval(sampling);
      saver.handOver();
      await stopRoomServer();
      recordings.close();
      saver.close();
    },
  };
}
