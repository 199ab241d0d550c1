/** Serving under the path of `PUBLIC_URL`. No route or page template knows of it. */

import type { IncomingMessage, Server } from "node:http";
import { BASE_PATH_META, withoutBasePath } from "../../shared/addresses/base-path.ts";

/** A request without the path is answered too, so health checks and scrapers need not know it. */
export function takeBasePathOff(listener: Server, basePath: string): void {
  function takeOff(request: IncomingMessage): void {
    request.url = withoutBasePath(request.url!, basePath);
  }
  listener.prependListener("request", takeOff).prependListener("upgrade", takeOff);
}

/** Moves a page's links under the path, and tells its scripts of it. */
export function pageUnder(basePath: string, html: string): string {
  if (basePath === "") return html;
  return html
    .replace(/(?<= (?:href|src)=")(?=\/)/g, basePath)
    .replace("<link", `<meta name="${BASE_PATH_META}" content="${basePath}">\n<link`);
}
