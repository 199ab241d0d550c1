/** All that a game may reach of the store: the documents that it keeps for one player. */

import type { Store } from "../records/store.ts";
import type { Documents } from "./contract.ts";

export function documentsOf(store: Store, game: string, playerId: string): Documents {
  const shelf = { game, playerId };
  return {
    all: () => store.read("documents", shelf),
    get: (key) => store.read("document", { ...shelf, key }),
    save: (key, value, { patient, provided } = {}) =>
      store[patient ? "write" : "attempt"]("saveDocument", { ...shelf, key, value, provided }),
    remove: (key) => store.attempt("deleteDocument", { ...shelf, key }),
  };
}
