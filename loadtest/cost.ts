/** What a load costs a server, from its own figures. */

import type { ServerFigures } from "../shared/protocol/figures.ts";
import { clamp } from "../shared/sim/maths.ts";
import { type Spread, spreadOf } from "./histogram.ts";

export interface Target {
  origin: string;
  adminToken?: string;
}

export interface ServerCost {
  /** Over all of the process's threads. */
  cpuMicrosPerRoomSecond: number;
  coresUsed: number;
  rssMegabytes: number;
  addedKilobytesPerRoom: number;
  tickLateMs: Spread;
}

const TIMEOUT_MS = 15_000;
/** Twice round the most processes that one `serve` runs. */
const MOST_TRIES = 128;
const FAULTS: Record<number, string> = {
  401: "does not take this ADMIN_TOKEN",
  404: "has no ADMIN_TOKEN set, so run the test without one",
};

export async function fetchFigures<Figures = ServerFigures>(
  { origin, adminToken }: Target,
): Promise<Figures> {
  const response = await fetch(`${origin}/admin/figures`, {
    headers: { authorization: `Bearer ${adminToken}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(new Error(`${origin} cannot be reached.`)));
  if (response.ok) return await response.json();
  const fault = FAULTS[response.status] ?? `gave HTTP status ${response.status} for its figures`;
  throw new Error(`${origin} ${fault}.`);
}

/** Behind one address, each of several servers may answer, so this asks until the same one does. */
export async function fetchLaterFigures(
  target: Target,
  earlier: ServerFigures,
): Promise<ServerFigures> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const figures = await fetchFigures(target);
    if (figures.startedAt === earlier.startedAt) return figures;
  }
  throw new Error(`${target.origin} has restarted during the test.`);
}

/** `empty` was taken before any room was made. Other servers may be running some of `rooms`. */
export function costBetween(
  empty: ServerFigures,
  before: ServerFigures,
  after: ServerFigures,
  rooms: number,
): ServerCost {
  const coresUsed = (after.cpuMicros - before.cpuMicros) / 1000 /
    (after.uptimeMs - before.uptimeMs);
  const ownRooms = clamp(after.rooms, 1, rooms);
  const counts = after.lateness.map((count, bucket) => count - before.lateness[bucket]);
  const tickLateMs = spreadOf(counts, after.latenessBucketMs);
  if (!tickLateMs) throw new Error("The server that gives the figures ran none of the rooms.");
  return {
    cpuMicrosPerRoomSecond: coresUsed * 1e6 / ownRooms,
    coresUsed,
    rssMegabytes: after.rssBytes / 1e6,
    addedKilobytesPerRoom: (after.rssBytes - empty.rssBytes) / 1000 / ownRooms,
    tickLateMs,
  };
}
