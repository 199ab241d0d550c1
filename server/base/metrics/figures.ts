import process from "node:process";
import type { ServerFigures } from "../../../shared/protocol/figures.ts";
import { clamp } from "../../../shared/sim/maths.ts";

const BUCKETS = 1000;
const BUCKET_MS = 0.25;

/** Counts how late each room's ticks run. The last bucket holds all that are later still. */
export class Lateness {
  readonly counts: number[] = Array(BUCKETS).fill(0);

  note(lateMs: number, rooms = 1): void {
    this.counts[clamp(Math.floor(lateMs / BUCKET_MS), 0, BUCKETS - 1)] += rooms;
  }
}

/** This process's user and system time so far, in µs. */
export function cpuMicros(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

export function processFigures(rooms: number, lateness: Lateness): ServerFigures {
  const { rss, heapUsed } = process.memoryUsage();
  return {
    startedAt: performance.timeOrigin,
    uptimeMs: performance.now(),
    cpuMicros: cpuMicros(),
    rssBytes: rss,
    heapBytes: heapUsed,
    rooms,
    lateness: lateness.counts,
    latenessBucketMs: BUCKET_MS,
  };
}
