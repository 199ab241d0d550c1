import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { apiSources } from "../../scripts/api-sources.ts";
import { leanMatter } from "../../scripts/lean-matter.ts";
import { createBotMatch } from "../../shared/sim/simulate.ts";
import { worldChecksum } from "../../shared/sim/simulation.ts";
import { ticksIn } from "../../shared/sim/time.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { ROOT } from "../support/server-process.ts";

function checksums({ GAMES, createBotMatch }) {
  return GAMES.map((game) => {
    const match = createBotMatch(game, { bots: ["random", "hard"] }, 1);
    while (match.world.tick < ticksIn(30) && !match.outcome()) match.step();
    return worldChecksum(game, match.world);
  });
}

test("the part of matter-js that browsers get plays every game to the server's bits", async () => {
  const entry = join(scratchDirectory(), "entry.js");
  const exportAll = (path) => `export * from ${JSON.stringify(join(ROOT, path))};`;
  writeFileSync(entry, exportAll("games/rules.ts") + exportAll("shared/sim/simulate.ts"));
  const [{ output: [{ code }] }] = await build({
    configFile: false,
    logLevel: "error",
    root: ROOT,
    plugins: [apiSources(), leanMatter()],
    build: { write: false, lib: { entry, formats: ["iife"], name: "lean" } },
  });
  expect(code).not.toContain("wireframes");
  const lean = new Function(`${code}; return lean;`)();
  expect(checksums(lean)).toEqual(checksums({ GAMES, createBotMatch }));
});
