import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../support/server-process.ts";

/** The files and packages that load with `file`: neither types nor `import()` calls. */
function loadedWith(file, found = new Set()) {
  const code = readFileSync(file, "utf8");
  for (const [, name] of code.matchAll(/^import (?!type )[^;]*?"([^"]+)"/gm)) {
    const path = name.startsWith(".") ? join(dirname(file), name) : name;
    if (found.has(path)) continue;
    found.add(path);
    if (path.endsWith(".ts")) loadedWith(path, found);
  }
  return found;
}

test("the server's libraries load only for a command that needs them", () => {
  const loaded = loadedWith(join(ROOT, "server/cli/main.ts"));
  expect(loaded).toContain("commander");
  const heavy = ["express", "@colyseus/core", "@colyseus/sdk", "obscenity", "prom-client", "pg"];
  expect(heavy.filter((name) => loaded.has(name))).toEqual([]);
});
