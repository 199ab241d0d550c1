import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const SHARED = join(import.meta.dirname, "../shared");

function hashOf(...folders: string[]): string {
  const sources = folders.flatMap((folder) =>
    readdirSync(join(SHARED, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => name.endsWith(".ts"))
      .map((name) => readFileSync(join(SHARED, folder, name), "utf8"))
  );
  // Sorting by content keeps the hash the same on every file system.
  return createHash("sha256").update(sources.sort().join()).digest("hex").slice(0, 12);
}

/** The constants that `shared/protocol/version.ts` reads, as Vite's `define` takes them. */
export function versionConstants(): Record<string, string> {
  const games = readdirSync(join(SHARED, "games"), { withFileTypes: true })
    .filter((entry) => entry.isDirectory());
  const rules = Object.fromEntries(games.map(({ name }) => [name, hashOf("sim", `games/${name}`)]));
  return { __VERSIONS__: JSON.stringify({ protocol: hashOf("."), rules }) };
}
