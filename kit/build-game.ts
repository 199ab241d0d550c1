/** `fieldhouse build`. The bundler is the game's own, so a host who only serves has none. */

import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type * as Vite from "vite";
import {
  API_VERSION,
  BUILT,
  type BuiltManifest,
  checkApiVersion,
  LENT_BY_PAGE,
} from "../server/games/built-game.ts";
import { loadBuiltFiles } from "../server/cli/load-game.ts";
import { StartFault } from "../server/base/settings.ts";
import { browserBundle, importsOf, PARTS, serverBundle } from "./bundles.ts";
import { compressFilesIn } from "./compress.ts";
import { npm } from "./npm.ts";

export interface BuildReport {
  id: string;
  /** The lent modules that the card brings to every page, which it should not. */
  heavyImports: string[];
}

/** What `"fieldhouse": {"api"}` says in the game's `package.json`. */
function apiVersionOf(folder: string): number {
  const file = join(folder, "package.json");
  if (!existsSync(file)) return API_VERSION;
  let api: unknown;
  try {
    api = JSON.parse(readFileSync(file, "utf8").trim()).fieldhouse?.api ?? API_VERSION;
  } catch {
    throw new StartFault(`${file} is not valid JSON.`);
  }
  if (typeof api === "number" && Number.isInteger(api)) return api;
  throw new StartFault(`In ${file}, "fieldhouse": {"api"} must be a whole number.`);
}

function findVite(folder: string): string | null {
  try {
    return createRequire(join(folder, "package.json")).resolve("vite");
  } catch {
    return null;
  }
}

function loadVite(folder: string): Promise<typeof Vite> {
  if (!findVite(folder) && existsSync(join(folder, "package.json"))) {
    console.error("Installing the game's packages…");
    npm("install --include=dev --no-audit --no-fund", folder);
  }
  const file = findVite(folder);
  if (file) return import(/* @vite-ignore */ pathToFileURL(file).href);
  throw new StartFault(`Building needs Vite. Run "npm install --save-dev vite" in ${folder}.`);
}

async function bundle(
  vite: typeof Vite,
  config: Vite.InlineConfig,
): Promise<Vite.Rolldown.OutputChunk[]> {
  try {
    const { output } = await vite.build(config) as Vite.Rolldown.RolldownOutput;
    return output.filter((file) => file.type === "chunk");
  } catch (error) {
    const words = stripVTControlCharacters((error as Error).message).replace(/\n\s+at .*/g, "");
    throw new StartFault(`The game in ${config.root} does not build.\n${words}`);
  }
}

async function buildInto(outDir: string, folder: string, api: number): Promise<BuildReport> {
  const vite = await loadVite(folder);
  const [server] = await bundle(vite, serverBundle(folder, outDir));
  const chunks = await bundle(vite, browserBundle(folder, outDir));
  compressFilesIn(join(outDir, BUILT.browser));
  const sharePicture = join(folder, PARTS.sharePicture);
  if (existsSync(sharePicture)) cpSync(sharePicture, join(outDir, BUILT.sharePicture));

  const isOwn = (name: string) => !LENT_BY_PAGE.includes(name);
  const listing = importsOf(chunks, chunks.find(({ isEntry }) => isEntry)!);
  const view = chunks.find(({ moduleIds }) =>
    moduleIds.includes(vite.normalizePath(join(folder, PARTS.view)))
  )!;
  const manifest: BuiltManifest = {
    api,
    // The listing's name holds a hash of all that it leads to.
    build: createHash("sha256").update(server.code).update(listing[0]).digest("hex").slice(0, 12),
    listing: listing.filter(isOwn),
    view: importsOf(chunks, view).filter((name) => isOwn(name) && !listing.includes(name)),
  };
  writeFileSync(join(outDir, BUILT.manifest), JSON.stringify(manifest, null, 2));
  return {
    id: loadBuiltFiles(folder, outDir).game.card.id,
    heavyImports: listing.filter((name) => !isOwn(name) && name !== "fieldhouse/card"),
  };
}

/** Throws a `StartFault`, and then leaves the last good build as it was. */
export async function buildGame(path: string): Promise<BuildReport> {
  const missing = [PARTS.card, PARTS.rules, PARTS.view].find((part) =>
    !existsSync(join(path, part))
  );
  if (missing) throw new StartFault(`${path} is not a game's folder: it has no ${missing}.`);
  const folder = realpathSync(path);
  const api = apiVersionOf(folder);
  checkApiVersion(api, folder);

  const built = join(folder, BUILT.folder);
  const draft = `${built}.draft`;
  const discard = (place: string) => rmSync(place, { recursive: true, force: true });
  discard(draft);
  try {
    const report = await buildInto(draft, folder, api);
    discard(built);
    renameSync(draft, built);
    return report;
  } finally {
    discard(draft);
  }
}
