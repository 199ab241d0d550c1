/** A game's folder outside the checkout, which borrows the checkout's build tools. */

import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT, runCli } from "./server-process.ts";

export function copyOfGame(source = "kit/starter") {
  const folder = mkdtempSync(join(tmpdir(), "fieldhouse-game-"));
  cpSync(join(ROOT, source), folder, { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return {
    folder,
    build: () => runCli(["build", folder]),
    edit(file, from, to) {
      const text = readFileSync(join(folder, file), "utf8");
      writeFileSync(join(folder, file), text.replace(from, to));
    },
    remove: () => rmSync(folder, { recursive: true }),
  };
}
