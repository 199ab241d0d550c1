import { getLogger } from "@logtape/logtape";
import { DAY_MS } from "../results/periods.ts";
import { StoreUnavailable } from "../../store/faults.ts";
import { KEPT_MS } from "../saved-rooms/room-queries.ts";
import type { Store } from "../store.ts";

const log = getLogger(["fieldhouse", "replays"]);

/** Repeats a write until it finds nothing left to do, and says how many replays it dealt with. */
async function sweep(writeSome: () => Promise<number>): Promise<number> {
  let total = 0;
  try {
    for (let count = Infinity; count > 0; total += count) count = await writeSome();
  } catch (error) {
    // The store logs its own outage, and the next sweep takes what this one left.
    if (!(error instanceof StoreUnavailable)) log.error("Cannot tidy replays: {error}", { error });
  }
  return total;
}

/** Deletes the replays that are older than `days`, but for those that a leaderboard links to. */
export async function expireReplays(store: Store, days: number): Promise<void> {
  const now = Date.now();
  const before = now - days * DAY_MS;
  const deleted = await sweep(() => store.attempt("expireReplays", { before, now }));
  if (deleted > 0) log.info("Deleted {deleted} replays older than {days} days.", { deleted, days });
}

/** Compresses what is left of the matches that nobody came back to after a crash. */
export async function mergeReplays(store: Store): Promise<void> {
  const silentSince = Date.now() - KEPT_MS;
  await sweep(() => store.attempt("mergeReplays", { silentSince }));
}
