/** The other processes of `serve --processes`. Each is a whole server, on the next port up. */

import { getLogger } from "@logtape/logtape";
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import type { Siblings } from "../base/settings.ts";
import { type ServerSettings, StartFault } from "../base/settings.ts";

/** Makes a server stop when its input closes, which it does however its parent ends. */
export const SIBLING_FLAG = "--sibling";

/** The wait doubles while a process keeps ending, and starts over once one outlives the longest. */
const RESTART_MS = { first: 1000, longest: 30_000 };
const LAST_PORT = 65535;
const PERMISSIONS = ["net", "env", "read", "write", "sys"].map((name) => `--allow-${name}`);
const log = getLogger(["fieldhouse", "processes"]);

export function planSiblings({ cluster, port }: ServerSettings, processes: number): Siblings {
  if (processes === 1) return new Map();
  if (!cluster) throw new StartFault("Set REDIS_URL and DATABASE_URL to use --processes.");
  if (port === 0 || port + processes - 1 > LAST_PORT) {
    throw new StartFault(`With --processes, PORT must be the first of ${processes} free ports.`);
  }
  const others = Array.from({ length: processes - 1 }, (_, index) => index + 1);
  return new Map(others.map((index) => [`${cluster.serverName}-${index + 1}`, port + index]));
}

class Sibling {
  #child!: ChildProcess;
  /** Settles with how it ended, or why it could not be started. */
  #exited!: Promise<string>;
  #stopping = false;

  constructor(private readonly name: string, private readonly port: number) {}

  /** Settles once it is open. It has said why, if it could not open. */
  async start(): Promise<void> {
    this.#spawn();
    const failed = this.#exited.then((cause) => {
      throw new StartFault(`The process for port ${this.port} did not start (${cause}).`);
    });
    await Promise.race([once(this.#child.stdout!, "data"), failed]);
    void this.#keepRunning();
  }

  /** False if it says, by its exit code, that it failed as it stopped. */
  async stop(): Promise<boolean> {
    this.#stopping = true;
    const hadEnded = typeof this.#child.exitCode === "number";
    this.#child.stdin!.end();
    await this.#exited;
    return hadEnded || !this.#child.exitCode;
  }

  #spawn(): void {
    const words = ["run", "--no-config", "--no-prompt", ...PERMISSIONS, process.argv[1], "serve"];
    const own = { SERVER_NAME: this.name, HOST: "127.0.0.1", PORT: String(this.port) };
    this.#child = spawn(process.execPath, [...words, SIBLING_FLAG], {
      env: { ...process.env, ...own, TLS_CERT: "", TLS_KEY: "" },
      stdio: ["pipe", "pipe", "inherit"],
    });
    const { pid } = this.#child;
    if (pid) log.info("Process {name} has the id {pid}.", { name: this.name, pid });
    // Closing the input of one that has just died is no fault.
    this.#child.stdin!.on("error", () => {});
    this.#child.stdout!.resume();
    this.#exited = once(this.#child, "exit").then(
      ([code, signal]) => signal ?? `exit code ${code}`,
      (error: Error) => error.message,
    );
  }

  async #keepRunning(): Promise<void> {
    let waitMs = RESTART_MS.first;
    for (;;) {
      const startedMs = performance.now();
      const cause = await this.#exited;
      if (performance.now() - startedMs > RESTART_MS.longest) waitMs = RESTART_MS.first;
      // Ctrl-C ends it too, perhaps before this process has heard, so the log waits as well.
      await sleep(waitMs);
      if (this.#stopping) return;
      log.error("Process {name} has ended ({cause}), and is being started again.", {
        name: this.name,
        cause,
      });
      this.#spawn();
      waitMs = Math.min(2 * waitMs, RESTART_MS.longest);
    }
  }
}

export interface StartedSiblings {
  /** Rejects if one of them could not open. */
  opened: Promise<unknown>;
  /** It may be called while they start. Once all have ended, it rejects if one lost something. */
  stop(): Promise<void>;
}

export function startSiblings(siblings: Siblings): StartedSiblings {
  const all = [...siblings].map(([name, port]) => new Sibling(name, port));
  return {
    opened: Promise.all(all.map((sibling) => sibling.start())),
    async stop() {
      const clean = await Promise.all(all.map((sibling) => sibling.stop()));
      const failed = [...siblings.keys()].filter((_, index) => !clean[index]);
      if (failed.length > 0) throw new Error(`Process ${failed.join(", ")} did not stop cleanly.`);
    },
  };
}
