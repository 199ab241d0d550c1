/** What pages need of the catalogue: the list of games, and the files of those that were added. */

import { Router } from "express";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import sirv from "sirv";
import type { Manifest } from "vite";
import { sharePicturePath } from "../../shared/addresses/share-picture.ts";
import { GAME_LIST_ID, type GameList } from "../../shared/protocol/game-list.ts";
import { BUILT, LENT_BY_PAGE, lentEntryName } from "../games/built-game.ts";
import type { AddedGame, Catalogue } from "../games/catalogue.ts";

export function addedFileAddress({ id }: AddedGame, file = ""): string {
  return `/added/${id}/${file}`;
}

export function hasSharePicture({ files }: AddedGame): boolean {
  return existsSync(join(files, BUILT.sharePicture));
}

export function addedGameFiles({ added }: Catalogue): Router {
  const router = Router();
  for (const game of added) {
    const files = sirv(join(game.files, BUILT.browser), {
      // It then looks for each file as it is asked for, since a game may be built again meanwhile.
      dev: true,
      gzip: true,
      brotli: true,
      extensions: [],
      setHeaders: (response) =>
        response.setHeader("Cache-Control", "public, max-age=31536000, immutable"),
    });
    router.use(addedFileAddress(game), files);
    router.get(
      sharePicturePath(game.id),
      (_, response) => response.sendFile(BUILT.sharePicture, { root: game.files, maxAge: "1h" }),
    );
  }
  return router;
}

export function gameListTag({ games, added, edition }: Catalogue): string {
  const list: GameList = {
    edition,
    games: games.map(({ card: { id } }) => {
      const game = added.find((game) => game.id === id);
      return { id, listing: game && addedFileAddress(game, game.listing[0]) };
    }),
  };
  return `<script type="application/json" id="${GAME_LIST_ID}">${JSON.stringify(list)}</script>`;
}

/** The key of a lent module in the manifest of the page that lends it. */
export function lentModuleKey(manifest: Manifest, module: string): string {
  return Object.keys(manifest).find((key) => manifest[key].name === lentEntryName(module))!;
}

/** Points added games' imports at the page's own modules. `policy` lets a browser obey the tag. */
export function importMap(manifest: Manifest, base: string): { tag: string; policy: string } {
  const imports = LENT_BY_PAGE.map((
    module,
  ) => [module, base + manifest[lentModuleKey(manifest, module)].file]);
  const text = JSON.stringify({ imports: Object.fromEntries(imports) });
  const hash = createHash("sha256").update(text).digest("base64");
  return {
    tag: `<script type="importmap">${text}</script>`,
    policy: `script-src 'self' 'sha256-${hash}'`,
  };
}
