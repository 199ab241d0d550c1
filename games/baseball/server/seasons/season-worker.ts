/** The thread that simulates skipped games, so that none can delay a tick. */

import { parentPort } from "node:worker_threads";
import { type Advance, advance } from "../../rules/season/advance.ts";

parentPort!.on("message", (job: Advance) => {
  try {
    parentPort!.postMessage({ season: advance(job) });
  } catch (error) {
    parentPort!.postMessage({ fault: (error as Error).stack });
  }
});
