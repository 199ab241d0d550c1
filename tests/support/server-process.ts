/** The built server, started as a user starts it. The npm scripts build it first. */

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";

export const ROOT = join(import.meta.dirname, "../..");
const LAUNCHER = join(ROOT, "bin/fieldhouse.js");

/** Nothing of the developer's own settings, such as a DATABASE_URL, reaches a test's server. */
export function environment(settings = {}) {
  const { PATH, HOME, SystemRoot = "" } = process.env;
  return { PATH, HOME, SystemRoot, NO_COLOR: "1", HOST: "127.0.0.1", PORT: "0", ...settings };
}

/** Runs a command of the CLI to its end. */
export function runCli(words, settings = {}) {
  return spawnSync("node", [LAUNCHER, ...words], { env: environment(settings), encoding: "utf8" });
}

/** Give `settings.DATA_DIR` to keep the data over a restart; otherwise it goes with the server. */
export async function startServerProcess(settings = {}, words = []) {
  const dataDir = settings.DATA_DIR ?? mkdtempSync(join(tmpdir(), "fieldhouse-"));
  const child = spawn("node", [LAUNCHER, "serve", ...words], {
    env: environment({ DATA_DIR: dataDir, ...settings }),
  });
  const exited = once(child, "exit");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        output += text;
        const port = output.match(/On this machine: +(https?):\/\/localhost:(\d+)\n/);
        if (port) resolve(`${port[1]}://127.0.0.1:${port[2]}`);
      });
    }
    exited.then(() => reject(new Error(`The server did not start:\n${output}`)));
  });
  return {
    url,
    port: Number(new URL(url).port),
    dataDir,
    output: () => output,
    async stop() {
      child.kill("SIGTERM");
      await exited;
      if (!settings.DATA_DIR) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}
