import { type Board, formatScore } from "fieldhouse/rules";
import { type Leaderboard, useAnswer } from "fieldhouse/view";
import type { JSX } from "preact";
import { card } from "../card.ts";

/** The player's best on a board, as it stood when the run began. A first run has none. */
export function ScoreToBeat({ board, score }: { board: Board; score: number }): JSX.Element | null {
  const path = `leaderboards/${card.id}/${board.id}?period=${board.daily ? "day" : "all"}`;
  const best = useAnswer<Leaderboard>(path).value?.own;
  if (!best) return null;
  if (score > best.value) {
    return <span class="byline beaten">{board.daily ? "Best today!" : "New best!"}</span>;
  }
  return (
    <span class="byline">
      {board.daily ? "Best today" : "Best"} {formatScore(best.value, "points")}
    </span>
  );
}
