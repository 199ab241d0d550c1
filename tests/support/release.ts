/** What the first release stored. The folder's README says how it was made. */

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { scratchDirectory } from "../server/store/harness.ts";
import { ROOT, startServerProcess } from "./server-process.ts";

const FOLDER = join(ROOT, "tests/fixtures/release-0.1.0");
const read = (name) => JSON.parse(readFileSync(join(FOLDER, `${name}.json`), "utf8"));

export const RELEASED = {
  secrets: read("players"),
  answers: read("answers"),
  rooms: read("rooms"),
  browser: read("browser"),
};

/** A copy of its data folder, which goes when the test ends. */
export function releasedData() {
  const dataDir = scratchDirectory();
  cpSync(join(FOLDER, "store"), dataDir, { recursive: true });
  return dataDir;
}

/** Today's server, started on that copy. */
export async function upgradedServer() {
  const server = await startServerProcess({ DATA_DIR: releasedData() });
  onTestFinished(server.stop);
  return server;
}
