/** Follows the database's size, to tell the operator how long the free space will last. */

import { setInterval } from "node:timers";
import type { StorageReport } from "../../../shared/protocol/admin.ts";
import { DAY_MS } from "../results/periods.ts";
import type { Store } from "../store.ts";

const SAMPLE_EVERY_MS = DAY_MS / 24;
/** A week has its quiet days and its busy ones. */
const SAMPLES_KEPT = 7 * 24;
/** Any less says nothing of a day. */
const SHORTEST_SPAN_MS = 60_000;

interface Sample {
  time: number;
  bytes: number;
}

export function watchStorage(store: Store): () => Promise<StorageReport> {
  const samples: Sample[] = [];

  async function measure(): Promise<Sample> {
    const embedded = store.health().freeBytes !== null;
    return { bytes: await store.read("databaseBytes", { embedded }), time: Date.now() };
  }

  async function keepSample(): Promise<void> {
    // The store logs its own outage.
    const sample = await measure().catch(() => null);
    if (sample && samples.push(sample) > SAMPLES_KEPT) samples.shift();
  }

  function growthUntil(latest: Sample): StorageReport["growth"] {
    const first = samples.at(0) ?? latest;
    const span = latest.time - first.time;
    if (span < SHORTEST_SPAN_MS) return null;
    const bytesPerDay = Math.round((latest.bytes - first.bytes) * DAY_MS / span);
    return { bytesPerDay, since: first.time };
  }

  void keepSample();
  setInterval(keepSample, SAMPLE_EVERY_MS).unref();

  return async () => {
    const latest = await measure();
    const parts = await store.read("storageParts", null);
    const { freeBytes } = store.health();
    const growth = growthUntil(latest);
    const isFilling = freeBytes !== null && growth !== null && growth.bytesPerDay > 0;
    const daysLeft = isFilling ? freeBytes / growth.bytesPerDay : null;
    return { usedBytes: latest.bytes, freeBytes, parts, growth, daysLeft };
  };
}
