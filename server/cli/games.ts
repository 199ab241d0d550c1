/** The one place that knows the built-in games, and makes a catalogue of what `GAMES` lists. */

import { resolve } from "node:path";
import process from "node:process";
import { GAMES } from "../../games/rules.ts";
import { SERVER_PARTS } from "../../games/servers.ts";
import { type Catalogue, type CatalogueEntry, catalogueOf } from "../games/catalogue.ts";
import { JobThread } from "../games/jobs.ts";
import { StartFault } from "../base/settings.ts";
import { threadEntry } from "./thread-entry.ts";

const BUILT_IN = GAMES.map((game) => ({ game, server: SERVER_PARTS[game.card.id] }));
const BUILT_IN_IDS = GAMES.map(({ card }) => card.id);

async function loadAdded(path: string): Promise<CatalogueEntry | null> {
  // Loaded late, since it brings the whole API and the checks of a game.
  const { loadGame } = await import("./load-game.ts");
  try {
    return loadGame(resolve(path));
  } catch (error) {
    if ((error as Error).name !== "NotCapable") throw error;
    throw new StartFault(
      `GAMES lists "${path}", which may not be read. In the container, keep games under /games.`,
    );
  }
}

async function entryFor(name: string): Promise<CatalogueEntry> {
  const entry = BUILT_IN[BUILT_IN_IDS.indexOf(name.toLowerCase())] ?? await loadAdded(name);
  if (entry) return entry;
  throw new StartFault(
    `GAMES lists "${name}", which is neither a folder nor one of ${BUILT_IN_IDS.join(", ")}.`,
  );
}

/** `setting` has built-in games' ids and built games' folders, with commas. Throws a `StartFault`. */
async function entriesFor(setting = process.env.GAMES ?? ""): Promise<CatalogueEntry[]> {
  const listed = setting.split(",").map((name) => name.trim()).filter((name) => name !== "");
  const entries = await Promise.all((listed.length > 0 ? listed : BUILT_IN_IDS).map(entryFor));
  const ids = entries.map(({ game }) => game.card.id);
  const repeated = ids.find((id, index) => ids.indexOf(id) < index);
  if (repeated) throw new StartFault(`GAMES lists two games whose id is "${repeated}".`);
  return entries;
}

/** `version` is that of the build, and `setting` stands in for `GAMES`. */
export async function loadCatalogue(
  { version, setting }: { version?: string; setting?: string } = {},
): Promise<Catalogue> {
  return catalogueOf(await entriesFor(setting), version);
}

/** With the built-in games that are switched off, whose records a player may still delete. */
export async function loadEveryGame(): Promise<Catalogue> {
  const listed = await entriesFor();
  const ids = listed.map(({ game }) => game.card.id);
  return catalogueOf([...listed, ...BUILT_IN.filter(({ game }) => !ids.includes(game.card.id))]);
}

/** The thread is started at once if any game has jobs. */
export function startJobs(catalogue: Catalogue): JobThread {
  const jobs = new JobThread(threadEntry("job-worker"));
  if (catalogue.games.some(({ card }) => catalogue.serverPart(card.id)?.jobs)) jobs.start();
  return jobs;
}
