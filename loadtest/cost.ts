/** What a load costs a server, from its own figures. */

import type { ServerFigures } from "../shared/protocol/figures.ts";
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

export async function fetchFigures<Figures = ServerFigures>(
  { origin, adminToken }: Target,
): Promise<Figures> {
  const response = await fetch(`${origin}/admin/figures`, {
    headers: { authorization: `Bearer ${adminToken}` },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => Promise.reject(new Error(`${origin} cannot be reached.`)));
  if (!response.ok) throw new Error(`${origin} does not take this ADMIN_TOKEN.`);
  return await response.json();
}

/** `empty` was taken before any room was made. */
export function costBetween(
  empty: ServerFigures,
  before: ServerFigures,
  after: ServerFigures,
  rooms: number,
): ServerCost {
  const coresUsed = (after.cpuMicros - before.cpuMicros) / 1000 /
    (after.uptimeMs - before.uptimeMs);
  const counts = after.lateness.map((count, bucket) => count - before.lateness[bucket]);
  return {
    cpuMicrosPerRoomSecond: coresUsed * 1e6 / rooms,
    coresUsed,
    rssMegabytes: after.rssBytes / 1e6,
    addedKilobytesPerRoom: (after.rssBytes - empty.rssBytes) / 1000 / rooms,
    tickLateMs: spreadOf(counts, after.latenessBucketMs) ?? { p50: 0, p99: 0 },
  };
}
