import type { Store } from "../records/store.ts";
import type { StoreLocation } from "../store/messages.ts";
import { startStore } from "../store/store.ts";
import { threadEntry } from "./thread-entry.ts";

/** The store, on a thread that has every query. `startStore` says how it can fail. */
export function openStore(location: StoreLocation): Promise<Store> {
  return startStore(location, threadEntry("store-worker"));
}
