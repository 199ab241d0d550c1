/** What a device would lose by becoming another player, in terms that a page can show. */

import { isDeepStrictEqual } from "node:util";
import { type Belongings, hasSomethingToLose } from "../../shared/players/belongings.ts";
import type { Handover } from "../../shared/protocol/identity.ts";
import type { PublicPlayer } from "../../shared/protocol/records.ts";
import { counted } from "../../shared/text/words.ts";
import type { Catalogue } from "../games/catalogue.ts";
import type { Holdings } from "../records/players/handover-queries.ts";
import { newcomer } from "../records/players/newcomer.ts";

export const NO_BELONGINGS: Belongings = {
  matchCount: 0,
  ratedGames: [],
  bestCount: 0,
  saved: [],
  hasRecoveryCode: false,
};

export function belongingsIn(
  catalogue: Catalogue,
  { player: _player, shelves, ...counts }: Holdings,
): Belongings {
  const saved = shelves.flatMap(({ game, documents }) =>
    catalogue.serverPart(game)?.describeDocuments?.(documents) ??
      `${counted(documents.length, "thing")} saved in ${game}`
  );
  return { ...counts, saved };
}

function hasOwnNameOrLook({ id, name, character }: PublicPlayer): boolean {
  const given = newcomer(id);
  return name !== given.name || !isDeepStrictEqual(character, given.character);
}

/** `current` is what the device's present player has. */
export function handoverTo(
  catalogue: Catalogue,
  incoming: PublicPlayer,
  current: Holdings | null,
): Handover {
  if (current && current.player.id !== incoming.id) {
    const losses = belongingsIn(catalogue, current);
    if (hasSomethingToLose(losses) || hasOwnNameOrLook(current.player)) {
      return { incoming, replaced: current.player, losses };
    }
  }
  return { incoming, replaced: null, losses: null };
}
