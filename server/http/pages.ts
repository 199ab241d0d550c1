import escapeHtml from "escape-html";
import { type Request, Router } from "express";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import type { Manifest } from "vite";
import { basePathOf } from "../../shared/addresses/base-path.ts";
import { findRoute } from "../../shared/addresses/routes.ts";
import { sharePicturePath } from "../../shared/addresses/share-picture.ts";
import { SHARED_ORIGINS_META } from "../../shared/protocol/shared-origins.ts";
import { LIMITS } from "../base/limits.ts";
import { within } from "../base/within.ts";
import { LENDING_PAGE } from "../games/built-game.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Store } from "../records/store.ts";
import { addedGameFiles, gameListTag, hasSharePicture, importMap } from "./added-games.ts";
import { pageUnder } from "./base-path.ts";
import { createPreloads } from "./preloads.ts";
import { type Lookups, previewOf } from "./previews/preview.ts";
import { previewTags } from "./previews/tags.ts";
import { AddressLimit } from "./rate-limits.ts";

/** A page waits no longer than this for the store, and then has a plainer preview. */
const LOOKUP_MS = 500;
const POLICY = "Content-Security-Policy";

/** An asset's name holds its hash. Icons and the like keep their names, and seldom change. */
function cachingOf(path: string): string {
  if (path.includes("/assets/")) return "public, max-age=31536000, immutable";
  return path.endsWith(".html") ? "no-cache" : "public, max-age=3600";
}

function originsTag(origins: string[]): string {
  return `<meta name="${SHARED_ORIGINS_META}" content="${escapeHtml(origins.join(" "))}">`;
}

/** Serves the built client: its files, compressed ahead of time, and its one page for any route. */
export function pageRoutes(
  catalogue: Catalogue,
  clientDir: string,
  store: Store,
  publicUrl?: string,
  sharedOrigins: (request: Request) => string[] = () => [],
): Router {
  const { added } = catalogue;
  const basePath = basePathOf(publicUrl);
  const base = added.length > 0 ? `/${LENDING_PAGE}/` : "/";
  const read = (file: string) => readFileSync(join(clientDir, base, file), "utf8");
  const manifest: Manifest = JSON.parse(read(".vite/manifest.json"));
  const lending = added.length > 0 ? importMap(manifest, basePath + base) : null;
  // An import map has to come before any module.
  const page = read("index.html")
    .replace("<script", (first) => [gameListTag(catalogue), lending?.tag, first].join(""));
  const preloadsOf = createPreloads(manifest, base, added);
  const pictured = catalogue.games.map(({ card }) => card.id).filter((id) => {
    const game = added.find((game) => game.id === id);
    return game ? hasSharePicture(game) : existsSync(join(clientDir, sharePicturePath(id)));
  });
  const lookupLimit = new AddressLimit(LIMITS.requestsPerMinute, "previews");

  function lookupsFor(request: Request): Lookups {
    const ask = <T>(read: () => Promise<T>) =>
      within(LOOKUP_MS, lookupLimit.spend(request).then(read)).catch(() => null);
    return {
      replay: (id) => ask(() => store.read("replayGist", id)),
      player: (id) => ask(() => store.read("playerGist", id)),
    };
  }

  const files = sirv(clientDir, {
    gzip: true,
    brotli: true,
    etag: true,
    extensions: [],
    setHeaders(response, path) {
      response.setHeader("Cache-Control", cachingOf(path));
    },
  });

  return Router().use(addedGameFiles(catalogue), files).get(/./, async (request, response) => {
    const route = findRoute(request.path);
    const isMissing = route.page === "missing" || "game" in route && !catalogue.find(route.game);
    const query = new URLSearchParams(request.url.split("?")[1]);
    const preview = await previewOf(catalogue, route, query, lookupsFor(request));
    const origin = publicUrl ?? `${request.protocol}://${request.host}`;
    const picture = origin + sharePicturePath(pictured.find((game) => game === preview.game));
    const tags = [...previewTags(preview, picture), originsTag(sharedOrigins(request))];
    const html = page
      .replace(/<title>.*<\/title>/, () => tags.join("\n"))
      .replace("</head>", (end) => [...isMissing ? [] : preloadsOf(route), end].join("\n"));
    if (lending) {
      response.set(POLICY, [response.get(POLICY), lending.policy].filter(Boolean).join("; "));
    }
    response.status(isMissing ? 404 : 200).set("Cache-Control", "no-cache").type("html")
      .send(pageUnder(basePath, html));
  });
}
