/** How this server finds the others: through Redis, or not at all if it is the only one. */

import {
  LocalDriver,
  LocalPresence,
  matchMaker,
  type MatchMakerDriver,
  type Presence,
} from "@colyseus/core";
import { getLogger } from "@logtape/logtape";
import type { Redis } from "ioredis";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { type ServerSettings, StartFault } from "../base/settings.ts";

const log = getLogger(["fieldhouse", "redis"]);

const RETRY_MS = 500;
const TEND_EVERY_MS = 5000;
const REFUSED_LOGIN = /^(NOAUTH|WRONGPASS|ERR AUTH)/;

export interface Cluster {
  presence: Presence;
  driver: MatchMakerDriver;
  /** The path at which a proxy leads to this server and no other. */
  publicAddress?: string;
  /** While it is false, rooms run on, but none can be found, joined or made. */
  isUp(): boolean;
  close(): void;
}

/** Waits for a Redis that is away, and logs each outage once. */
function connection(redis: Redis): Promise<void> {
  let down = false;
  return new Promise((resolve, reject) => {
    redis.on("ready", () => {
      if (down) log.info("Redis is back.");
      down = false;
      resolve();
    }).on("error", ({ message }) => {
      if (REFUSED_LOGIN.test(message)) {
        return reject(new StartFault("Redis refused the password. Check REDIS_URL."));
      }
      if (!down) log.error("Redis is down: {message}. Matches go on.", { message });
      down = true;
    });
  });
}

/** Unlists the rooms of dead servers, and lists ours again if Redis has lost them. */
async function tendListings(): Promise<void> {
  if (matchMaker.state !== matchMaker.MatchMakerState.READY) return;
  await matchMaker.stats.persist(true);
  await matchMaker.restoreMissingRoomCaches();
  await matchMaker.healthCheckAllProcesses();
}

export async function joinCluster({ cluster, publicUrl }: ServerSettings): Promise<Cluster> {
  if (!cluster) {
    const presence = new LocalPresence();
    return {
      presence,
      driver: new LocalDriver(),
      isUp: () => true,
      close: () => presence.shutdown(),
    };
  }
  const { Redis } = await import("ioredis");
  const { RedisDriver } = await import("@colyseus/redis-driver");
  const { RedisPresence } = await import("@colyseus/redis-presence");
  // Colyseus leaves many commands unawaited, so one that failed would end the process. They wait.
  const redis = new Redis(cluster.redisUrl, {
    maxRetriesPerRequest: null,
    retryStrategy: () => RETRY_MS,
  });
  await connection(redis).catch((error) => {
    redis.disconnect();
    throw error;
  });

  const presence = new RedisPresence(redis);
  const isUp = () => redis.status === "ready";
  function tend(): void {
    if (!isUp()) return;
    tendListings().catch((error) => log.warn("Cannot tend the listings: {error}", { error }));
  }
  const tending = setInterval(tend, TEND_EVERY_MS);
  redis.on("ready", tend);
  return {
    presence,
    driver: new RedisDriver(redis),
    publicAddress: `${basePathOf(publicUrl)}/servers/${cluster.serverName}`,
    isUp,
    close() {
      clearInterval(tending);
      presence.shutdown();
    },
  };
}
