/**
 * Names in a page's head the files that its code will ask for. They then download side by side,
 * and not one import after another, each a round trip later.
 */

import type { Manifest, ManifestChunk } from "vite";
import type { Route } from "../../shared/addresses/routes.ts";
import { LENT_BY_PAGE } from "../games/built-game.ts";
import type { AddedGame } from "../games/catalogue.ts";
import { addedFileAddress, lentModuleKey } from "./added-games.ts";

const ENTRY = "index.html";
const ROOM = "room/open.tsx";
const SCREEN = "room/screen.tsx";

/** By their paths from `client/`, the most urgent first. */
function modulesOf(route: Route, viewOf: (game: string) => string[]): string[] {
  switch (route.page) {
    case "home":
      return ["site/home.tsx"];
    case "play":
    case "host":
    case "party":
      return [ROOM, SCREEN, ...viewOf(route.game)];
    case "room":
      // This may be a party phone, which never downloads the renderer.
      return [ROOM];
    case "replay":
      return ["replay/page.tsx"];
    default:
      return [];
  }
}

/** The cards of added games, which every page has, and the view of the one that it opens. */
function addedTags(added: readonly AddedGame[], route: Route): string[] {
  const opened = ["play", "host", "party"].includes(route.page) && "game" in route && route.game;
  return added.flatMap((game) =>
    [...game.listing, ...game.id === opened ? game.view : []]
      .map((file) => `<link rel="modulepreload" href="${addedFileAddress(game, file)}">`)
  );
}

/** Returns what gives a route's `<link>` tags. `base` is the address of the manifest's files. */
export function createPreloads(
  manifest: Manifest,
  base: string,
  added: readonly AddedGame[],
): (route: Route) => string[] {
  const lent = (...modules: string[]) =>
    added.length > 0 ? modules.map((module) => lentModuleKey(manifest, module)) : [];
  const isAdded = (game: string) => added.some(({ id }) => id === game);
  const viewOf = (game: string) =>
    isAdded(game) ? lent(...LENT_BY_PAGE) : [`../games/${game}/view/client.tsx`];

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
    const modules = [...modulesOf(route, viewOf), ...lent("fieldhouse/card")];
    const urgent = chunksOf(modules.slice(0, 1));
    const code = [...chunksOf(modules).difference(inEveryPage)].flatMap((chunk) => {
      // The rest gives way to the calls that make and join a room.
      const priority = `fetchpriority="${urgent.has(chunk) ? "high" : "low"}"`;
      return [
        `<link rel="modulepreload" ${priority} href="${base}${chunk.file}">`,
        ...(chunk.css ?? []).map((sheet) =>
          `<link rel="preload" as="style" crossorigin ${priority} href="${base}${sheet}">`
        ),
      ];
    });
    // An import map brings no style sheets, and on a game's own page nothing else has asked for these.
    const isAddedPage = route.page === "gamePage" && isAdded(route.game);
    const sheets = [...chunksOf(isAddedPage ? lent("fieldhouse/view") : []).difference(inEveryPage)]
      .flatMap(({ css = [] }) => css);
    return [
      ...sheets.map((sheet) => `<link rel="stylesheet" crossorigin href="${base}${sheet}">`),
      ...code,
      ...addedTags(added, route),
      ...fonts.map(({ file }) =>
        `<link rel="preload" as="font" crossorigin href="${base}${file}">`
      ),
    ];
  };
}
