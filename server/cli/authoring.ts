/** The commands for writing a game. Neither reads `GAMES`, which may list a game not yet built. */

import { Command } from "commander";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { StartFault } from "../base/settings.ts";

/** The container has the page and the server, and none of the rest of the package. */
function requireWholePackage(): void {
  if (existsSync(new URL("../starter", import.meta.url))) return;
  throw new StartFault("The container only serves games. Write and build them where npm is.");
}

/** What the file system refuses is the author's to mend. */
function explain(error: NodeJS.ErrnoException): never {
  throw error.syscall ? new StartFault(error.message) : error;
}

async function create(folder: string): Promise<void> {
  requireWholePackage();
  const { newGame } = await import("../../kit/new-game.ts");
  const id = newGame(resolve(folder), fileURLToPath(new URL("../..", import.meta.url)));
  console.log(`Made the game "${id}" in ${folder}. In that folder:

  npm start   builds it, and serves it at /play/${id}
  npm test    checks it

Its README.md says where to begin.`);
}

async function build(folder: string): Promise<void> {
  requireWholePackage();
  const { buildGame } = await import("../../kit/build-game.ts");
  const { id, heavyImports } = await buildGame(resolve(folder));
  if (heavyImports.length > 0) {
    console.error(
      `warning: every page and phone will download all of ${
        heavyImports.join(" and ")
      }, because card.ts or view/pages.ts leads to it.`,
    );
  }
  console.log(`Built "${id}". To serve it, list ${resolve(folder)} in GAMES.`);
}

export const newCommand = new Command("new")
  .description("write a small working game, to make your own from")
  .argument("<folder>", "a new folder, whose name becomes the game's id")
  .addHelpText("after", "\nExample:\n  fieldhouse new sumo")
  .action((folder: string) => create(folder).catch(explain));

export const buildCommand = new Command("build")
  .description("build a game's folder, so that GAMES can list it")
  .argument("<folder>", "the game's folder")
  .addHelpText("after", "\nExample:\n  fieldhouse build sumo")
  .action((folder: string) => build(folder).catch(explain));
