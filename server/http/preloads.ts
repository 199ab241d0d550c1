/**
 * Names in a page's head the files that its code will ask for. They then download side by side,
 * and not one import after another, each a round trip later.
 */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest, ManifestChunk } from "vite";
import type { Route } from "../../shared/protocol/routes.ts";

const ENTRY = "index.html";
const ROOM = "room/open.tsx";
const SCREEN = "room/screen.tsx";

/** By their paths from `client/`, the most urgent first. */
function modulesOf(route: Route): string[] {
  switch (route.page) {
    case "home":
      return ["app/home.tsx"];
    case "play":
    case "host":
    case "party":
      return [ROOM, SCREEN, `../games/${route.game}/view/client.tsx`];
    case "room":
      // This may be a party phone, which never downloads the renderer.
      return [ROOM];
    case "replay":
      return ["replay/page.tsx"];
    default:
      return [];
  }
}

/** Reads the build's manifest, and returns what gives a route's `<link>` tags. */
export function loadPreloads(clientDir: string): (route: Route) => string[] {
  const manifest: Manifest = JSON.parse(
    readFileSync(join(clientDir, ".vite/manifest.json"), "utf8"),
  );

  function chunksOf(modules: string[]): Set<ManifestChunk> {
    const chunks = new Set<ManifestChunk>();
    function add(name: string): void {
      const chunk = manifest[name];
      if (!chunk || chunks.has(chunk)) return;
      chunks.add(chunk);
      chunk.imports?.forEach(add);
    }
    modules.forEach(add);
    return chunks;
  }

  const inEveryPage = chunksOf([ENTRY]);
  const fonts = Object.values(manifest).filter(({ file }) => file.endsWith(".woff2"));
  return (route) => {
    const modules = modulesOf(route);
    const urgent = chunksOf(modules.slice(0, 1));
    const code = [...chunksOf(modules).difference(inEveryPage)].flatMap((chunk) => {
      // The rest gives way to the calls that make and join a room.
      const priority = `fetchpriority="${urgent.has(chunk) ? "high" : "low"}"`;
      return [
        `<link rel="modulepreload" ${priority} href="/${chunk.file}">`,
        ...(chunk.css ?? []).map((sheet) =>
          `<link rel="preload" as="style" crossorigin ${priority} href="/${sheet}">`
        ),
      ];
    });
    return [
      ...code,
      ...fonts.map(({ file }) => `<link rel="preload" as="font" crossorigin href="/${file}">`),
    ];
  };
}
