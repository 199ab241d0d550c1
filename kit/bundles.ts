/** How a game's folder becomes two bundles: one for the server, and one for browsers. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { InlineConfig, Plugin, Rolldown } from "vite";
import * as cardApi from "../api/card.ts";
import * as rulesApi from "../api/rules.ts";
import { BUILT, LENT_BY_PAGE, LENT_BY_SERVER } from "../server/games/built-game.ts";
import { BUILD_TARGET } from "./browsers.ts";

/** A game's parts, by their paths in its folder. */
export const PARTS = {
  card: "card.ts",
  rules: "rules/game.ts",
  view: "view/client.tsx",
  pages: "view/pages.ts",
  server: "server/server.ts",
  clip: "pictures/clip.avif",
  still: "pictures/still.avif",
  sharePicture: "pictures/share.jpg",
} as const;
type Part = keyof typeof PARTS;

const ENTRY = "\0entry";
const SPLIT_RULES = "\0split-rules:";

function partsIn(folder: string) {
  const has = (part: Part) => existsSync(join(folder, PARTS[part]));
  const quoted = (part: Part) => JSON.stringify(join(folder, PARTS[part]));
  return { has, quoted };
}

function entry(lines: (string | false)[]): Plugin {
  return {
    name: "entry",
    enforce: "pre",
    resolveId: (id) => id === ENTRY ? id : null,
    load: (id) => id === ENTRY ? lines.filter(Boolean).join("\n") : null,
  };
}

/** Leaves these imports for Fieldhouse to fill in, and refuses any other part of Fieldhouse. */
function borrow(modules: readonly string[], where: string): Plugin {
  return {
    name: "borrow",
    enforce: "pre",
    resolveId(id, importer) {
      if (modules.includes(id)) return { id, external: true, moduleSideEffects: false };
      if (!/^fieldhouse(\/|$)/.test(id)) return null;
      return this.error(`${importer} imports "${id}", but it runs ${where}.`);
    },
  };
}

/**
 * Takes each name of `fieldhouse/rules` from the part that every page has, if it is there. A card
 * then brings no more of the API to a phone. A name that does not exist fails the build.
 */
function splitRules(): Plugin {
  const light = Object.keys(cardApi);
  const rest = Object.keys(rulesApi).filter((name) => !light.includes(name));
  return {
    name: "split-rules",
    enforce: "pre",
    // Each file gets a module of its own. One that all shared would be bundled with the card.
    resolveId: (id, importer = "") =>
      id === "fieldhouse/rules" && !importer.startsWith(SPLIT_RULES)
        ? { id: `${SPLIT_RULES}${importer}.js`, moduleSideEffects: false }
        : null,
    load: (id) =>
      id.startsWith(SPLIT_RULES)
        ? `export { ${light} } from "fieldhouse/card"; export { ${rest} } from "fieldhouse/rules";`
        : null,
  };
}

function common(folder: string): InlineConfig {
  return {
    root: folder,
    configFile: false,
    envDir: false,
    publicDir: false,
    logLevel: "silent",
    oxc: { jsx: { runtime: "automatic", importSource: "preact", development: false } },
  };
}

export function serverBundle(folder: string, outDir: string): InlineConfig {
  const { has, quoted } = partsIn(folder);
  return {
    ...common(folder),
    plugins: [
      entry([
        `export { game } from ${quoted("rules")};`,
        has("server") && `export { server } from ${quoted("server")};`,
      ]),
      borrow(LENT_BY_SERVER, "on the server"),
    ],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: "esnext",
      rolldownOptions: {
        input: ENTRY,
        output: { format: "cjs", strict: true, entryFileNames: BUILT.server, codeSplitting: false },
      },
    },
  };
}

/** Its entry exports the game's `Listing`, which loads the rules and the view only when asked. */
export function browserBundle(folder: string, outDir: string): InlineConfig {
  const { has, quoted } = partsIn(folder);
  const pictures = (["clip", "still"] as const).filter(has);
  const extras = [...has("pages") ? ["pages"] : [], ...pictures];
  return {
    ...common(folder),
    base: "./",
    plugins: [
      entry([
        `import { card } from ${quoted("card")};`,
        has("pages") && `import { pages } from ${quoted("pages")};`,
        ...pictures.map((part) => `import ${part} from ${quoted(part)};`),
        `export const listing = { card, load: () => import(${quoted("view")}), ${extras} };`,
      ]),
      splitRules(),
      borrow(LENT_BY_PAGE, "in browsers"),
    ],
    build: {
      outDir: join(outDir, BUILT.browser),
      target: BUILD_TARGET,
      assetsDir: "",
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: { listing: ENTRY }, preserveEntrySignatures: "allow-extension" },
    },
  };
}

/** A chunk's file, and then every file and lent module that loads with it. */
export function importsOf(chunks: Rolldown.OutputChunk[], first: Rolldown.OutputChunk): string[] {
  const names = new Set([first.fileName]);
  for (const name of names) {
    chunks.find(({ fileName }) => fileName === name)?.imports.forEach((next) => names.add(next));
  }
  return [...names];
}
