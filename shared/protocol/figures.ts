/** `GET /admin/figures`: running totals since the server started. Subtract two for a period. */
export interface ServerFigures {
  /** When the process began, in ms since 1970. Only readings that agree on it can be subtracted. */
  startedAt: number;
  uptimeMs: number;
  /** User and system time of all the process's threads. */
  cpuMicros: number;
  rssBytes: number;
  heapBytes: number;
  rooms: number;
  /** How many server ticks ended how late, in buckets of `latenessBucketMs`. */
  lateness: number[];
  latenessBucketMs: number;
}
