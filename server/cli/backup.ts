import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { readSettings } from "../base/settings.ts";
import { backUp, restore } from "../store/backup.ts";
import { StoreUnusable } from "../store/faults.ts";

/** Now, in UTC and fit for a file's name: "2030-01-16-120000". */
function timeStamp(): string {
  return new Date().toISOString().replace("T", "-").replace(/:|\..*/g, "");
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Runs `work` on DATA_DIR, and turns whatever the disk or SQLite objects to into one line. */
async function onEmbeddedStore(
  job: string,
  work: (dataDir: string) => Promise<void>,
): Promise<void> {
  const { dataDir, databaseUrl } = readSettings();
  if (databaseUrl) {
    throw new StoreUnusable(
      "DATABASE_URL is set, so the data is in PostgreSQL. Use pg_dump and pg_restore for that.",
    );
  }
  try {
    await work(dataDir);
  } catch (error) {
    if (error instanceof StoreUnusable) throw error;
    throw new StoreUnusable(`The ${job} failed: ${(error as Error).message}`);
  }
}

export const backupCommand = new Command("backup")
  .description("copy the data in DATA_DIR to one file, even while the server runs")
  .argument("[file]", "where to write it; a folder gets fieldhouse-<time>.db", ".")
  .option("--force", "replace the file if it exists")
  .addHelpText("after", "\nExample:\n  fieldhouse backup monday.db")
  .action((place: string, { force }: { force?: boolean }) =>
    onEmbeddedStore("backup", async (dataDir) => {
      const intoFolder = /[\\/]$/.test(place) || isFolder(place);
      const file = intoFolder ? join(place, `fieldhouse-${timeStamp()}.db`) : place;
      if (existsSync(file) && !force) {
        throw new StoreUnusable(`${file} exists. Name a new file, or add --force to replace it.`);
      }
      await backUp(dataDir, file);
      console.log(`Backed up ${dataDir} to ${file}.`);
    })
  );

export const restoreCommand = new Command("restore")
  .description("replace the data in DATA_DIR with a backup; stop the server first")
  .argument("<file>", "a file that `backup` wrote")
  .addHelpText("after", "\nExample:\n  fieldhouse restore monday.db")
  .action((file: string) =>
    onEmbeddedStore("restore", async (dataDir) => {
      if (isFolder(file)) throw new StoreUnusable(`${file} is a folder. Name a backup file.`);
      const aside = await restore(dataDir, file, timeStamp());
      console.log(`Restored ${dataDir} from ${file}.`);
      if (aside) console.log(`The data that was there is kept in ${aside}.`);
    })
  );
