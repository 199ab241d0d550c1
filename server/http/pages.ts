import { Router } from "express";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import { findRoute } from "../../shared/protocol/routes.ts";

/** Serves the built client: its files, compressed ahead of time, and its one page for any route. */
export function pageRoutes(clientDir: string): Router {
  const page = readFileSync(join(clientDir, "index.html"));
  const files = sirv(clientDir, {
    gzip: true,
    brotli: true,
    etag: true,
    extensions: [],
    setHeaders(response, path) {
      const hashed = path.startsWith("/assets/");
      response.setHeader(
        "Cache-Control",
        hashed ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });
  return Router().use(files).get(/./, (request, response) => {
    const status = findRoute(request.path).page === "missing" ? 404 : 200;
    response.status(status).set("Cache-Control", "no-cache").type("html").send(page);
  });
}
