import { createHash } from "node:crypto";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };

const ROOT = join(import.meta.dirname, "..");

/** Covers all that a page and a server must have alike: shared code, rules, and their libraries. */
function protocolVersion(): string {
  const sources = globSync(["shared/**/*.ts", "games/*/{card.ts,rules/**/*.ts}"], { cwd: ROOT })
    .map((name) => readFileSync(join(ROOT, name), "utf8"));
  return createHash("sha256")
    // Sorting by content keeps the hash the same on every file system.
    .update(sources.sort().join())
    .update(JSON.stringify([manifest.dependencies, manifest.devDependencies]))
    .digest("hex")
    .slice(0, 12);
}

/** The constants that `shared/protocol/version.ts` reads, as Vite's `define` takes them. */
export function versionConstants(): Record<string, string> {
  return { __PROTOCOL_VERSION__: JSON.stringify(protocolVersion()) };
}
