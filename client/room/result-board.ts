import type { MatchView, Result } from "../../shared/protocol/party-view.ts";
import { RATING_BOARD } from "../../shared/protocol/records.ts";
import { boardFor } from "../../shared/sim/card.ts";
import { seatsOf } from "../../shared/sim/game.ts";
import { findListing } from "../games/registry.ts";
import { boardAddress } from "../records/board-choice.ts";

/**
 * The address of the leaderboard that shows a result, for someone who played at `ownSeats`. Null
 * if it counts for none, and until it is stored.
 */
export function resultBoardAddress(
  { game, setup, labels }: MatchView,
  { verdict, saved }: Result,
  ownSeats: readonly number[],
): string | null {
  if (!saved) return null;
  const ownSides = ownSeats.map((seat) => setup.sides[seat]);
  const listing = saved.listings.find(({ side }) =>
    ownSides.length === 0 || ownSides.includes(side)
  );
  if (listing) return boardAddress(game, listing.board, listing);
  if (verdict.countsFor.ratings) return boardAddress(game, RATING_BOARD);

  // The run beat none of its crew's earlier ones, so the board shows the one that still stands.
  const board = boardFor(findListing(game)!.card, setup.options);
  if (!board || !verdict.countsFor.boards) return null;
  const withBots = seatsOf(setup, ownSides[0] ?? 0).some((seat) => labels[seat].bot);
  return boardAddress(game, board.id, { withBots });
}
