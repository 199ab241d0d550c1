/** What a load costs a server, from its own figures. */

import type { ServerFigures } from "../shared/protocol/figures.ts";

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
  tickLateMs: { p50: number; p99: number };
}

export async function fetchFigures<Figures = ServerFigures>(
  { origin, adminToken }: Target,
): Promise<Figures> {
  const response = await fetch(`${origin}/admin/figures`, {
    headers: { authorization: `Bearer ${adminToken}` },
  });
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
  const total = counts.reduce((sum, count) => sum + count, 0);
  function lateAt(share: number): number {
    let seen = 0;
    return (counts.findIndex((count) => (seen += count) >= share * total) + 1) *
      after.latenessBucketMs;
  }
  return {
    cpuMicrosPerRoomSecond: coresUsed * 1e6 / rooms,
    coresUsed,
    rssMegabytes: after.rssBytes / 1e6,
    addedKilobytesPerRoom: (after.rssBytes - empty.rssBytes) / 1000 / rooms,
    tickLateMs: { p50: lateAt(0.5), p99: lateAt(0.99) },
  };
}
