/** What `fieldhouse build` leaves in a game's folder, and `GAMES` loads. */

import { z } from "zod";
import { StartFault } from "../base/settings.ts";

/**
 * Raise it when `api/` gains something that a game could not do without. An older Fieldhouse then
 * refuses such a game in words. A game for an earlier version must keep working.
 */
export const API_VERSION = 1;

/** By their paths in the game's folder. */
export const BUILT = {
  folder: "dist",
  manifest: "game.json",
  /** The rules and the server part, as one CommonJS module. */
  server: "server.cjs",
  /** The files that pages download. */
  browser: "browser",
  sharePicture: "share.jpg",
} as const;

export const BuiltManifest = z.object({
  api: z.int(),
  /** A hash of the code. */
  build: z.string(),
  /** In the browser's folder: the files of the card, the listing's first, and those of the view. */
  listing: z.array(z.string()).min(1),
  view: z.array(z.string()),
});
export type BuiltManifest = z.infer<typeof BuiltManifest>;

/** What a built game takes from the page and from the server, so that there is one copy of each. */
export const LENT_BY_PAGE = [
  "fieldhouse/card",
  "fieldhouse/rules",
  "fieldhouse/view",
  "three",
  "preact",
  "preact/hooks",
  "preact/jsx-runtime",
  "@preact/signals",
];
export const LENT_BY_SERVER = ["fieldhouse/rules", "fieldhouse/server"] as const;

/**
 * The folder, within the client's, of the page that lends those. It needs all of three, so a server
 * with no added game sends a leaner one.
 */
export const LENDING_PAGE = "lending";

/** The name of a lent module's entry in the page's build. */
export function lentEntryName(module: string): string {
  return `lent-${module.replace("@", "").replace("/", "-")}`;
}

export function checkApiVersion(api: unknown, folder: string): void {
  if (typeof api !== "number" || api <= API_VERSION) return;
  throw new StartFault(
    `The game in ${folder} is written for version ${api} of Fieldhouse's API, and this ` +
      `Fieldhouse has version ${API_VERSION}. Update Fieldhouse to use it.`,
  );
}
