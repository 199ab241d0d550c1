// Installs and builds whatever is missing or stale, with only Node and npm. It writes to standard
// error alone, so that a command's `--json` output stays clean.

import { execFileSync, execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, sep } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const quiet = { cwd: root, stdio: ["ignore", process.stderr, process.stderr] };
const changedAt = (path) => statSync(join(root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

// As `prepare`, this runs inside an install that has just finished.
const installed = process.env.npm_lifecycle_event === "prepare" ||
  changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json");
if (!installed) {
  console.error("Installing Fieldhouse's packages…");
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", quiet);
}

const folders = [
  "api",
  "games",
  "shared",
  "server",
  "client",
  "kit",
  "testing",
  "loadtest",
  "scripts",
];
const sources = folders.flatMap((folder) => [
  folder,
  ...readdirSync(join(root, folder), { recursive: true }).map((name) => join(folder, name)),
]).filter((path) => !path.split(sep).includes("tests"));
const newest = Math.max(...[...sources, "package.json", "package-lock.json"].map(changedAt));
if (changedAt("dist/server/main.js") < newest) {
  console.error("Building Fieldhouse…");
  const deno = createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  execFileSync(deno, ["run", "-A", "scripts/build.ts"], quiet);
}
