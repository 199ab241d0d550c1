/** The entry of the store's thread. */

import type { Catalogue } from "../games/catalogue.ts";
import type { GameKnowledge } from "../records/game-knowledge.ts";
import { READS, WRITES } from "../records/operations.ts";
import { reviseSavedRoom } from "../room/saved-room.ts";
import { serveQueries } from "../store/serve-queries.ts";

let loading: Promise<Catalogue> | undefined;

/** A query seldom needs a game's rules, so they are loaded only when one does. */
function catalogue(): Promise<Catalogue> {
  return loading ??= import("./games.ts").then(({ loadEveryGame }) => loadEveryGame());
}

serveQueries<GameKnowledge>(READS, WRITES, {
  find: async (id) => (await catalogue()).find(id),
  reviseSavedRoom: async (saved, player) => reviseSavedRoom(await catalogue(), saved, player),
});
