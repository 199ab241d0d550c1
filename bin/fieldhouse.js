#!/usr/bin/env node
// Starts the built CLI on the Deno that npm installed. Deno's own launcher forwards no signals.

import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { defaultRoute } from "./default-route.js";

const PARENT_CHECK_MS = 500;
/** The bundler is a native library, in the game's own node_modules. */
const BUNDLER_FLAGS = ["--allow-all", "--node-modules-dir=manual"];

const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
const main = fileURLToPath(new URL("../dist/server/main.js", import.meta.url));
const words = process.argv.slice(2);
const serves = words.length === 0 || /^(serve$|--https|--processes)/.test(words[0]);
// Windows has no signal to send: `kill` ends a process at once, before it can save its rooms.
const stopsByInput = serves && process.platform === "win32";
const startsPrograms = ["loadtest", "new"].includes(words[0]) ||
  words.some((word) => word.startsWith("--processes"));
const permissions = [
  "net",
  "env",
  "read",
  "write",
  "sys",
  ...startsPrograms ? ["run"] : [],
].map((name) => `--allow-${name}`);

const child = spawn(
  deno,
  [
    "run",
    "--no-config",
    "--no-prompt",
    ...words[0] === "build" ? BUNDLER_FLAGS : permissions,
    main,
    ...words,
  ],
  {
    stdio: [stopsByInput ? "pipe" : "inherit", "inherit", "inherit"],
    env: {
      DENO_NO_UPDATE_CHECK: "1",
      DENO_NO_PACKAGE_JSON: "1",
      ...serves && { FIELDHOUSE_DEFAULT_ROUTE: defaultRoute() },
      ...stopsByInput && { FIELDHOUSE_STOP_WITH_INPUT: "1" },
      ...process.env,
    },
  },
);
child.on("exit", (code) => process.exit(code ?? 1));
// Closing the input of a server that has just ended is no fault.
child.stdin?.on("error", () => {});

function stop(signal) {
  if (stopsByInput) child.stdin.end();
  else child.kill(signal);
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop(signal));

// Stopping npm ends only the shell that it ran us in, which would leave the server running.
if (process.env.npm_command) {
  const parent = process.ppid;
  setInterval(() => {
    try {
      process.kill(parent, 0);
      if (process.ppid !== parent) stop("SIGTERM");
    } catch {
      stop("SIGTERM");
    }
  }, PARENT_CHECK_MS);
}
