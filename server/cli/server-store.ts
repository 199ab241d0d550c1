/** The store of a running server: its own alone, and with nothing lost between a stop and a start. */

import { getLogger } from "@logtape/logtape";
import type { ServerSettings } from "../base/settings.ts";
import { Spool } from "../records/spool.ts";
import type { Store } from "../records/store.ts";
import { lockDataDir } from "../store/data-lock.ts";
import { spooledServers } from "../store/spool-file.ts";
import { databaseFile, holdsPlayers } from "../store/sqlite-file.ts";
import { openStore } from "./open-store.ts";

const log = getLogger(["fieldhouse", "store"]);

/** The name of a lone server, and of the first process of `serve --processes`. */
const DEFAULT_NAME = "main";

/** A server also takes over from its siblings that are no longer started, and a lone one from all. */
function answersFor({ cluster, siblings }: ServerSettings, name: string): boolean {
  if (!cluster || name === cluster.serverName) return true;
  return name.replace(/-\d+$/, "") === cluster.serverName && !siblings?.has(name);
}

async function adviseOnMoving(store: Store, dataDir: string): Promise<void> {
  const file = databaseFile(dataDir);
  const hasPlayers = await store.read("hasPlayers", null).catch(() => true);
  if (hasPlayers || !holdsPlayers(file)) return;
  log.warn(
    "The database at DATABASE_URL has no players, but {file} has. To move them, stop every " +
      "server, and run with the same settings: fieldhouse restore {file}",
    { file },
  );
}

/** Its `close` rejects with `StoreUnusable` if writes were lost. */
export async function openServerStore(settings: ServerSettings): Promise<Store> {
  const { dataDir, databaseUrl, cluster } = settings;
  const unlock = databaseUrl ? undefined : lockDataDir(dataDir);
  const store = await openStore(settings).catch((error) => {
    unlock?.();
    throw error;
  });
  if (databaseUrl && store.health().up) await adviseOnMoving(store, dataDir);

  const spool = new Spool(dataDir, cluster?.serverName ?? DEFAULT_NAME);
  for (const name of spooledServers(dataDir)) {
    if (answersFor(settings, name)) void spool.replay(store, name);
  }
  return {
    ...store,
    close: () => store.close((unwritten) => spool.keep(unwritten)).finally(unlock),
  };
}
