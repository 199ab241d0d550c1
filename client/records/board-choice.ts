/** Which leaderboard is on show. It lives in the page's address, so that it can be linked to. */

import { type Period, PERIODS, RATING_BOARD } from "../../shared/protocol/records.ts";
import type { Board, Card } from "../../shared/sim/card.ts";
import { findListing, LISTINGS } from "../games/registry.ts";

export interface BoardChoice {
  card: Card;
  /** Null for the game's ratings. */
  board: Board | null;
  period: Period;
  withBots: boolean;
}

/** What is missing from the address, or makes no sense, gets its default. */
export function readChoice(search: string): BoardChoice {
  const query = new URLSearchParams(search);
  const { card } = findListing(query.get("game") ?? "") ?? LISTINGS[0];
  const boardId = query.get("board");
  const board = boardId === RATING_BOARD
    ? null
    : card.boards.find(({ id }) => id === boardId) ?? card.boards[0] ?? null;
  const period = PERIODS.find((period) => period === query.get("period")) ??
    (board?.daily ? "day" : "all");
  return { card, board, period, withBots: board !== null && query.get("bots") === "true" };
}

export function boardAddress(
  game: string,
  board?: string,
  { period, withBots }: { period?: Period; withBots?: boolean } = {},
): string {
  const query = {
    game,
    ...board && { board },
    ...period && { period },
    ...withBots && { bots: "true" },
  };
  return `/leaderboards?${new URLSearchParams(query)}`;
}
