import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { readSettings, type ServerSettings } from "../base/settings.ts";
import { backUp, restore } from "../store/backup.ts";
import { describeFault, StoreUnusable } from "../store/faults.ts";

/** Now, in UTC and fit for a file's name: "2030-01-16-120000". */
function timeStamp(): string {
  return new Date().toISOString().replace("T", "-").replace(/:|\..*/g, "");
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Loaded late, so that the other commands start without PostgreSQL's client. */
const postgres = () => import("../store/postgres-backup.ts");

/** Runs `work`, and turns whatever the disk or the database objects to into one line. */
async function onStore(
  job: string,
  work: (settings: ServerSettings, storeName: string) => Promise<void>,
): Promise<void> {
  const settings = readSettings();
  try {
    await work(settings, settings.databaseUrl ? "the database at DATABASE_URL" : settings.dataDir);
  } catch (error) {
    if (error instanceof StoreUnusable) throw error;
    throw new StoreUnusable(`The ${job} failed: ${describeFault(error).message}`);
  }
}

export const backupCommand = new Command("backup")
  .description("copy the data, from SQLite or PostgreSQL, to one file, even while the server runs")
  .argument("[file]", "where to write it; a folder gets fieldhouse-<time>.db", ".")
  .option("--force", "replace the file if it exists")
  .addHelpText("after", "\nExample:\n  fieldhouse backup monday.db")
  .action((place: string, { force }: { force?: boolean }) =>
    onStore("backup", async ({ dataDir, databaseUrl }, storeName) => {
      const intoFolder = /[\\/]$/.test(place) || isFolder(place);
      const file = intoFolder ? join(place, `fieldhouse-${timeStamp()}.db`) : place;
      if (existsSync(file) && !force) {
        throw new StoreUnusable(`${file} exists. Name a new file, or add --force to replace it.`);
      }
      if (databaseUrl) await (await postgres()).backUpPostgres(databaseUrl, file);
      else await backUp(dataDir, file);
      console.log(`Backed up ${storeName} to ${file}.`);
    })
  );

export const restoreCommand = new Command("restore")
  .description("load a backup into SQLite or PostgreSQL; stop every server first")
  .argument("<file>", "a file that `backup` wrote, from either")
  .option("--force", "replace the data in a PostgreSQL that has players or matches")
  .addHelpText("after", "\nExample:\n  fieldhouse restore monday.db")
  .action((file: string, { force = false }: { force?: boolean }) =>
    onStore("restore", async ({ dataDir, databaseUrl }, storeName) => {
      if (isFolder(file)) throw new StoreUnusable(`${file} is a folder. Name a backup file.`);
      const stamp = timeStamp();
      const aside = databaseUrl
        ? await (await postgres()).restorePostgres(databaseUrl, file, { dataDir, stamp, force })
        : await restore(dataDir, file, stamp);
      console.log(`Restored ${storeName} from ${file}.`);
      if (aside) console.log(`The data that was there is kept in ${aside}.`);
    })
  );
