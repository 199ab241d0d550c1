/** Builds `dist/`: the page, the API's types and the starter game, and then the server, whose date marks a whole build. */

import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build, type InlineConfig } from "vite";
import { BUILD_TARGET } from "../kit/browsers.ts";
import { compressFilesIn } from "../kit/compress.ts";
import { LENDING_PAGE, LENT_BY_PAGE, lentEntryName } from "../server/games/built-game.ts";
import { sharePicturePath } from "../shared/addresses/share-picture.ts";
import { apiSources } from "./api-sources.ts";
import { CHUNK_GROUPS, LENDING_CHUNK_GROUPS } from "./chunks.ts";
import { leanMatter } from "./lean-matter.ts";
import { leanSdk } from "./lean-sdk.ts";
import { LENT, lentModules } from "./lent-modules.ts";
import { quietZzfx } from "./quiet-zzfx.ts";
import { versionConstants } from "./versions.ts";

const ROOT = join(import.meta.dirname, "..");

const common: InlineConfig = { configFile: false, logLevel: "warn", define: versionConstants() };

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(ROOT, folder, name));
}

const page: InlineConfig = {
  ...common,
  root: join(ROOT, "client"),
  plugins: [apiSources(), leanSdk(), leanMatter(), quietZzfx()],
  // Scripts and style sheets find each other wherever they are served. The server places the page.
  experimental: { renderBuiltUrl: (_, { hostType }) => ({ relative: hostType !== "html" }) },
  build: {
    target: BUILD_TARGET,
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
    // The server reads it, to name each page's files in that page's head.
    manifest: true,
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
  },
};

await build({
  ...page,
  build: {
    ...page.build,
    outDir: join(ROOT, "dist/client"),
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
});

// The same page for a server with added games, which import whole libraries from it.
const lent = LENT_BY_PAGE.map((module) => [lentEntryName(module), LENT + module]);
await build({
  ...page,
  base: `/${LENDING_PAGE}/`,
  publicDir: false,
  plugins: [lentModules(), page.plugins],
  build: {
    ...page.build,
    outDir: join(ROOT, "dist/client", LENDING_PAGE),
    rolldownOptions: {
      input: { index: join(ROOT, "client/index.html"), ...Object.fromEntries(lent) },
      preserveEntrySignatures: "allow-extension",
      output: { codeSplitting: { groups: LENDING_CHUNK_GROUPS } },
    },
  },
});
for (const file of filesIn("games", /share\.jpg$/)) {
  cpSync(file, join(ROOT, "dist/client", sharePicturePath(basename(dirname(dirname(file))))));
}
compressFilesIn(join(ROOT, "dist/client"));

for (const folder of ["dist/types", "dist/starter"]) {
  rmSync(join(ROOT, folder), { recursive: true, force: true });
}
// It complains of inner modules whose types cannot be written down, which the API's never mention.
spawnSync("node", ["node_modules/typescript/bin/tsc", "--project", "api"], { cwd: ROOT });
cpSync(join(ROOT, "kit/starter"), join(ROOT, "dist/starter"), { recursive: true });

// Deno strips no types inside node_modules, so the server ships as a bundle that needs none.
// Threads and child processes are entries too, and find each other as siblings.
const entries = [
  join(ROOT, "server/cli/main.ts"),
  ...filesIn("server", /worker\.ts$/),
  ...filesIn("loadtest", /(worker|-main)\.ts$/),
];
// So is the API, as a game's tests import it.
const api = ["rules", "view", "server", "testing"].map((
  name,
) => [`api-${name}`, `${LENT}fieldhouse/${name}`]);
await build({
  ...common,
  root: ROOT,
  publicDir: false,
  plugins: [lentModules(), apiSources()],
  // Only `fieldhouse/view` imports these, and a game has its own to share with it.
  ssr: { noExternal: true, external: ["three", "preact", "@preact/signals"] },
  build: {
    ssr: true,
    outDir: "dist/server",
    emptyOutDir: true,
    target: "esnext",
    // Deno reads these, so that a stack in the log names the source's files and lines.
    sourcemap: true,
    rolldownOptions: {
      // This only says that the chunks could have been fewer.
      onLog: (level, log, report) =>
        log.code === "INEFFECTIVE_CHUNK_OPTIMIZATION" || report(level, log),
      input: Object.fromEntries([...entries.map((file) => [basename(file, ".ts"), file]), ...api]),
      output: { chunkFileNames: "[name]-[hash].js", sourcemapExcludeSources: true },
    },
  },
});
