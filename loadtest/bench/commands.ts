/** Each command of the CLI, and the server's start, through the launcher as a host runs them. */

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { median } from "../../shared/sim/maths.ts";
import { timed } from "./bystanders.ts";
import { makeHistory, SIZES } from "./history.ts";

/** From this file's place in `dist/server`. */
const LAUNCHER = fileURLToPath(new URL("../../bin/fieldhouse.js", import.meta.url));
const STARTS = 3;
const REPLAY_FILE = "match.replay.json";

/** Each with its small input and its large one. They run in this order, in a history's folder. */
const COMMANDS: [small: string, large: string][] = [
  ["--help", "simulate --help"],
  ["simulate air-hockey --matches 1", "simulate air-hockey --matches 50"],
  ["simulate baseball --matches 1", "simulate baseball --matches 10"],
  [`replay verify ${REPLAY_FILE}`, `replay verify ${REPLAY_FILE}`],
  ["backup copy.db", "backup copy.db"],
  ["restore copy.db", "restore copy.db"],
  ["play", "play home-run"],
  ["loadtest --rooms 1 --seconds 1", "loadtest --rooms 200 --seconds 1"],
];

/** None of the caller's own settings, such as DATABASE_URL, may reach a command. */
function surroundings(dataDir: string) {
  const { PATH, HOME } = process.env;
  return { cwd: dataDir, env: { PATH, HOME, DATA_DIR: dataDir, HOST: "127.0.0.1", PORT: "0" } };
}

/** Until the server has printed its address, and answered there. */
async function timeStart(dataDir: string): Promise<number> {
  const start = performance.now();
  const server = spawn("node", [LAUNCHER, "serve"], {
    ...surroundings(dataDir),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const stop = () => server.kill();
  process.once("exit", stop);
  try {
    for await (const text of server.stdout.iterator({ destroyOnReturn: false })) {
      const port = String(text).match(/localhost:(\d+)/)?.[1];
      if (!port) continue;
      await (await fetch(`http://127.0.0.1:${port}/`)).text();
      return performance.now() - start;
    }
    throw new Error("The server did not start.");
  } finally {
    process.off("exit", stop);
    stop();
    await exited;
  }
}

export async function benchCommands(): Promise<object[]> {
  const rows: object[] = [];
  for (const [index, size] of SIZES.entries()) {
    const { dataDir, replay } = await makeHistory(size);
    const run = (command: string) =>
      promisify(execFile)("node", [LAUNCHER, ...command.split(" ")], surroundings(dataDir));
    try {
      writeFileSync(join(dataDir, REPLAY_FILE), replay.text);
      const starts: number[] = [];
      while (starts.length < STARTS) starts.push(await timeStart(dataDir));
      rows.push({ input: size.name, command: "serve", ms: median(starts) });
      for (const { [index]: command } of COMMANDS) {
        rows.push({ input: size.name, command, ms: await timed(() => run(command)) });
      }
    } finally {
      rmSync(dataDir, { recursive: true });
    }
  }
  return rows;
}
