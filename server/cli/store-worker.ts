/** The entry of the store's thread. */

import { takeGamesFrom } from "../store/games.ts";
import "../store/worker.ts";

takeGamesFrom(async () => (await import("./games.ts")).loadEveryGame());
