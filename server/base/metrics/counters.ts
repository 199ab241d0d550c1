/** What the rooms count as they run. `registry.ts` publishes it. */

import { Histogram } from "prom-client";

/** Plain numbers, because they are counted for every message. */
export const COUNTERS = { inputs: 0, lateInputs: 0 };

export const TICK_LATENESS = new Histogram({
  name: "fieldhouse_tick_lateness_seconds",
  help: "How long after it was due each tick had been run in every room.",
  buckets: [0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.066, 0.125, 0.25, 1],
  registers: [],
});
