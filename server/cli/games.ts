/** The one place that knows the built-in games, and makes a catalogue of what `GAMES` lists. */

import { extname } from "node:path";
import { GAMES } from "../../games/rules.ts";
import { SERVER_PARTS } from "../../games/servers.ts";
import { type Catalogue, catalogueOf } from "../games/catalogue.ts";
import { JobThread } from "../games/jobs.ts";

/** A thread's entry lies beside this module both in the sources (.ts) and in the bundle (.js). */
function entryNamed(name: string): URL {
  return new URL(name + extname(new URL(import.meta.url).pathname), import.meta.url);
}

export const STORE_WORKER = entryNamed("store-worker");

const BUILT_IN = GAMES.map((game) => ({ game, server: SERVER_PARTS[game.card.id] }));

/** `version` is that of the build. */
export function loadCatalogue(version?: string): Promise<Catalogue> {
  return Promise.resolve(catalogueOf(BUILT_IN, version));
}

export function loadEveryGame(): Promise<Catalogue> {
  return loadCatalogue();
}

/** The thread is started at once if any game has jobs. */
export function startJobs(catalogue: Catalogue): JobThread {
  const jobs = new JobThread(entryNamed("job-worker"));
  if (catalogue.games.some(({ card }) => catalogue.serverPart(card.id)?.jobs)) jobs.start();
  return jobs;
}
