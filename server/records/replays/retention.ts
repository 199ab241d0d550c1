import { getLogger } from "@logtape/logtape";
import { DAY_MS } from "../results/periods.ts";
import { StoreUnavailable } from "../../store/faults.ts";
import type { Store } from "../store.ts";

const log = getLogger(["fieldhouse", "replays"]);

/** Deletes the replays that are older than `days`, but for those that a leaderboard links to. */
export async function expireReplays(store: Store, days: number): Promise<void> {
  const now = Date.now();
  let deleted = 0;
  try {
    for (let count = Infinity; count > 0; deleted += count) {
      count = await store.attempt("expireReplays", { before: now - days * DAY_MS, now });
    }
  } catch (error) {
    // The store logs its own outage, and the next sweep takes what this one left.
    if (!(error instanceof StoreUnavailable)) {
      log.error("Cannot expire replays: {error}", { error });
    }
  }
  if (deleted > 0) log.info("Deleted {deleted} replays older than {days} days.", { deleted, days });
}
