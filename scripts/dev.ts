/** Rebuilds and restarts the server whenever a source changes. Open pages then reload themselves. */

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { watch } from "node:fs";
import process from "node:process";

const SETTLE_MS = 150;

let server: ChildProcess | undefined;
let queue = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;

async function restart(): Promise<void> {
  const built = spawnSync(process.execPath, ["run", "-A", "scripts/build.ts"], {
    stdio: "inherit",
  });
  if (built.status !== 0) return;
  if (server?.exitCode === null && server.kill("SIGTERM")) await once(server, "exit");
  server = spawn(process.execPath, ["run", "-A", "dist/server/main.js", "serve"], {
    stdio: "inherit",
  });
}

for (const folder of ["api", "games", "shared", "server", "client"]) {
  watch(folder, { recursive: true }, () => {
    clearTimeout(timer);
    timer = setTimeout(() => queue = queue.then(restart), SETTLE_MS);
  });
}
queue = restart();
