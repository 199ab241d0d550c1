/** Loads a game that `fieldhouse build` has built. It is trusted code, and runs in this process. */

import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import * as rulesApi from "../../api/rules.ts";
import * as serverApi from "../../api/server.ts";
import { checkGame } from "../../shared/check/game.ts";
import { GameMistake } from "../../shared/sim/mistake.ts";
import { StartFault } from "../base/settings.ts";
import { BUILT, BuiltManifest, checkApiVersion, type LENT_BY_SERVER } from "../games/built-game.ts";
import type { CatalogueEntry } from "../games/catalogue.ts";
import type { ServerGame } from "../games/contract.ts";

const LENT: Record<typeof LENT_BY_SERVER[number], object> = {
  "fieldhouse/rules": { ...rulesApi },
  "fieldhouse/server": { ...serverApi },
};
const ROUTE_NAME = /^(GET|POST|PUT|DELETE) \/\S*$/;

interface Exports {
  game?: unknown;
  server?: ServerGame;
}

/** Runs a CommonJS module with this process's own API, whatever is installed near the file. */
function runModule(filename: string): Exports {
  const requireOther = createRequire(filename);
  const require = (name: string) => LENT[name as keyof typeof LENT] ?? requireOther(name);
  const module = { exports: {} };
  const scope = {
    module,
    exports: module.exports,
    require,
    __filename: filename,
    __dirname: dirname(filename),
  };
  const run = compileFunction(readFileSync(filename, "utf8"), Object.keys(scope), { filename });
  run(...Object.values(scope));
  return module.exports;
}

function checkRoutes(id: string, { routes = {} }: ServerGame): void {
  const odd = Object.keys(routes).find((name) => !ROUTE_NAME.test(name));
  if (odd === undefined) return;
  throw new GameMistake(id, [`server.routes has "${odd}". Name each like "GET /teams/:id".`]);
}

/** `folder` is the game's own, and `files` is what was built from it. Throws a `StartFault`. */
export function loadBuiltFiles(folder: string, files: string): CatalogueEntry {
  try {
    const written = JSON.parse(readFileSync(join(files, BUILT.manifest), "utf8"));
    // A newer manifest may have any other shape.
    checkApiVersion(written?.api, folder);
    const { data: manifest } = BuiltManifest.safeParse(written);
    if (!manifest) {
      throw new StartFault(
        `The game in ${folder} has a damaged ${BUILT.manifest}. Build it again.`,
      );
    }
    const { game, server } = runModule(join(files, BUILT.server));
    checkGame(game);
    if (server) checkRoutes(game.card.id, server);
    return { game, server, added: { ...manifest, id: game.card.id, files } };
  } catch (error) {
    if (error instanceof StartFault) throw error;
    const why = error instanceof GameMistake ? error.message : describe(error);
    throw new StartFault(`The game in ${folder} cannot be used.\n${why}`);
  }
}

/** The error, and where it was thrown if that is in the game's own code. */
function describe(error: unknown): string {
  const stack = error instanceof Error ? error.stack ?? "" : "";
  const places = stack.split("\n").filter((line) =>
    /^\s+at /.test(line) && line.includes(BUILT.server)
  );
  return [String(error), ...places].join("\n");
}

/** Takes a game's folder, or a copy of only what was built. Null if there is no such folder. */
export function loadGame(folder: string): CatalogueEntry | null {
  if (!existsSync(folder)) return null;
  const files = [join(folder, BUILT.folder), folder]
    .find((place) => existsSync(join(place, BUILT.manifest)));
  if (files) return loadBuiltFiles(folder, files);
  throw new StartFault(`There is no built game in ${folder}. Build it with "fieldhouse build".`);
}
