import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { SIBLING_FLAG } from "../server/cli/siblings.ts";
import type { Target } from "./cost.ts";

export interface OwnServer extends Required<Target> {
  stop(): Promise<void>;
}

/** Starts a built entry on loopback, with default settings and a data folder that goes with it. */
export async function startOwnServer(
  entry: "main.js" | "yardstick-main.js" | "heap-main.js",
  dataDir = mkdtempSync(join(tmpdir(), "fieldhouse-load-")),
  environment: Record<string, string> = {},
): Promise<OwnServer> {
  const adminToken = randomBytes(16).toString("hex");
  const child = spawn(process.execPath, [
    "run",
    "-A",
    "--no-config",
    fileURLToPath(new URL(entry, import.meta.url)),
    "serve",
    SIBLING_FLAG,
  ], {
    env: {
      HOST: "127.0.0.1",
      PORT: "0",
      DATA_DIR: dataDir,
      ADMIN_TOKEN: adminToken,
      DENO_NO_PACKAGE_JSON: "1",
      ...environment,
    },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const cleanUp = () => {
    child.kill("SIGKILL");
    rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", cleanUp);

  const port = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (text) => {
      const found = String(text).match(/localhost:(\d+)/);
      if (found) resolve(found[1]);
    });
    exited.then(() => reject(new Error("The server under test did not start.")));
  });
  return {
    origin: `http://127.0.0.1:${port}`,
    adminToken,
    async stop() {
      process.off("exit", cleanUp);
      child.kill("SIGKILL");
      await exited;
      cleanUp();
    },
  };
}

/** The same, but it collects its garbage before it gives its figures. */
export function startCollectingServer(entry: "main.js" | "yardstick-main.js"): Promise<OwnServer> {
  const environment = { DENO_V8_FLAGS: "--expose-gc", COLLECTING_ENTRY: entry };
  return startOwnServer("heap-main.js", undefined, environment);
}
