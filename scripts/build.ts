/** Builds `dist/`: the page, and then the server, whose date marks a whole build. */

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { build, type InlineConfig } from "vite";
import { sharePicturePath } from "../shared/protocol/share-picture.ts";
import { apiSources } from "./api-sources.ts";
import { CHUNK_GROUPS } from "./chunks.ts";
import { leanMatter } from "./lean-matter.ts";
import { leanSdk } from "./lean-sdk.ts";
import { versionConstants } from "./versions.ts";

const ROOT = join(import.meta.dirname, "..");
/** The top quality takes twenty times as long, for 8% less. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 8 } };

const common: InlineConfig = { configFile: false, logLevel: "warn", define: versionConstants() };

function filesIn(folder: string, pattern: RegExp): string[] {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => pattern.test(name))
    .map((name) => join(ROOT, folder, name));
}

await build({
  ...common,
  root: join(ROOT, "client"),
  plugins: [apiSources(), leanSdk(), leanMatter()],
  build: {
    outDir: join(ROOT, "dist/client"),
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
    // The server reads it, to name each page's files in that page's head.
    manifest: true,
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
});
for (const file of filesIn("games", /share\.jpg$/)) {
  cpSync(file, join(ROOT, "dist/client", sharePicturePath(basename(dirname(dirname(file))))));
}
for (const file of filesIn("dist/client", /\.(js|css|svg|avif)$/)) {
  const bytes = readFileSync(file);
  writeFileSync(`${file}.gz`, gzipSync(bytes, { level: 9 }));
  writeFileSync(`${file}.br`, brotliCompressSync(bytes, BROTLI));
}

// Deno strips no types inside node_modules, so the server ships as a bundle that needs none.
// Threads and child processes are entries too, and find each other as siblings.
const entries = [
  join(ROOT, "server/cli/main.ts"),
  ...filesIn("server", /worker\.ts$/),
  ...filesIn("loadtest", /(worker|-main)\.ts$/),
];
await build({
  ...common,
  root: ROOT,
  publicDir: false,
  plugins: [apiSources()],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: "dist/server",
    emptyOutDir: true,
    target: "esnext",
    rolldownOptions: {
      // This only says that the chunks could have been fewer.
      onLog: (level, log, report) =>
        log.code === "INEFFECTIVE_CHUNK_OPTIMIZATION" || report(level, log),
      input: Object.fromEntries(entries.map((file) => [basename(file, ".ts"), file])),
      output: { chunkFileNames: "[name]-[hash].js" },
    },
  },
});
