/** Which leaderboard is on show. It lives in the page's address, so that it can be linked to. */

import { type Period, PERIODS, RATING_BOARD } from "../../shared/protocol/records.ts";
import { type Board, type Card, editionOf } from "../../shared/sim/card.ts";
import { findListing, LISTINGS } from "../games/registry.ts";

export interface BoardChoice {
  card: Card;
  /** Null for the game's ratings. */
  board: Board | null;
  period: Period;
  withBots: boolean;
  edition: number;
}

/** What is missing from the address, or makes no sense, gets its default. */
export function readChoice(search: string): BoardChoice {
  const query = new URLSearchParams(search);
  const { card } = findListing(query.get("game") ?? "") ?? LISTINGS[0];
  const boardId = query.get("board");
  const board = boardId === RATING_BOARD
    ? null
    : card.boards.find(({ id }) => id === boardId) ?? card.boards[0] ?? null;
  const withBots = board !== null && query.get("bots") === "true";
  const asked = Number(query.get("edition"));
  // An earlier edition has no today, and no this week.
  if (Number.isInteger(asked) && asked >= 1 && asked < editionOf(board)) {
    return { card, board, period: "all", withBots, edition: asked };
  }
  const period = PERIODS.find((period) => period === query.get("period")) ??
    (board?.daily ? "day" : "all");
  return { card, board, period, withBots, edition: editionOf(board) };
}

export function boardAddress(
  game: string,
  board?: string,
  { period, withBots, edition }: Partial<Omit<BoardChoice, "card" | "board">> = {},
): string {
  const query = {
    game,
    ...board && { board },
    ...period && { period },
    ...withBots && { bots: "true" },
    ...edition && { edition: String(edition) },
  };
  return `/leaderboards?${new URLSearchParams(query)}`;
}
