/** Times, counted in buckets, so that any number of them can be merged and sent between processes. */

export type Histogram = number[];

export interface Spread {
  p50: number;
  p99: number;
}

const BUCKET_MS = 0.25;
const LONGEST_MS = 5000;

export function noteTime(counts: Histogram, ms: number): void {
  const bucket = Math.floor(Math.min(Math.max(ms, 0), LONGEST_MS) / BUCKET_MS);
  while (counts.length <= bucket) counts.push(0);
  counts[bucket]++;
}

export function mergeTimes(all: readonly Histogram[]): Histogram {
  const length = Math.max(...all.map((counts) => counts.length));
  return Array.from({ length }, (_, at) => all.reduce((sum, counts) => sum + (counts[at] ?? 0), 0));
}

/** In ms, rounded up to a bucket's end. Null if nothing was counted. */
export function spreadOf(counts: Histogram, bucketMs = BUCKET_MS): Spread | null {
  const total = counts.reduce((sum, count) => sum + count, 0);
  function timeAt(share: number): number {
    let seen = 0;
    return (counts.findIndex((count) => (seen += count) >= share * total) + 1) * bucketMs;
  }
  return total > 0 ? { p50: timeAt(0.5), p99: timeAt(0.99) } : null;
}
