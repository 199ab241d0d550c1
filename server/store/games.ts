/** The games, for the few queries that need their rules. The thread's entry hands them over. */

import { type Catalogue, catalogueOf } from "../games/catalogue.ts";

let load = () => Promise.resolve(catalogueOf([]));
let loading: Promise<Catalogue> | undefined;

/** `loader` is called only once a query needs a game, which is seldom. */
export function takeGamesFrom(loader: () => Promise<Catalogue>): void {
  load = loader;
}

export function loadGames(): Promise<Catalogue> {
  return loading ??= load().catch((error) => {
    // An added game may be in the middle of being built again.
    loading = undefined;
    throw error;
  });
}
