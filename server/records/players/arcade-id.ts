/** The id that all servers of one arcade share, because their store keeps it. */

import { randomBytes } from "node:crypto";
import { StoreUnavailable } from "../../store/faults.ts";
import type { Store } from "../store.ts";

/** The function gives null only while the store has been away since the server started. */
export function arcadeIdOf(store: Store): () => Promise<string | null> {
  let id: string | null = null;

  async function learn(): Promise<void> {
    try {
      id = await store.read("arcadeId", null) ??
        await store.attempt("agreeArcadeId", randomBytes(6).toString("hex"));
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
    }
  }

  return async () => {
    if (id === null && store.health().up) await learn();
    return id;
  };
}
