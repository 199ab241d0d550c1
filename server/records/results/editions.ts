/**
 * Each edition of a board has lines of its own in `standings`, under a key of its own. So nothing
 * is moved or deleted when one begins, and the replays that an earlier one links to are kept.
 */

import { type Board, editionOf } from "../../../shared/sim/card.ts";

const MARK = "@";

/** The stored name of an edition of a board: by default, of the one that is played for today. */
export function boardKey(board: Board, edition = editionOf(board)): string {
  return edition === 1 ? board.id : `${board.id}${MARK}${edition}`;
}

export function readBoardKey(key: string): { board: string; edition: number } {
  const [board, edition = "1"] = key.split(MARK);
  return { board, edition: Number(edition) };
}
