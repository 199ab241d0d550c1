/** A screen with people in more than one boat is split, with a pane for each boat. */

import type { Cast } from "fieldhouse/view";

/** The sides that are played on this screen, in order. None for a spectator. */
export function ownSides({ setup, ownSeats }: Cast): number[] {
  return [...new Set(ownSeats.map((seat) => setup.sides[seat]))].sort();
}

/** Three boats get four panes, and the spare one follows the leader. */
export function paneGrid(boats: number, aspect: number): { columns: number; rows: number } {
  if (boats <= 1) return { columns: 1, rows: 1 };
  if (boats > 2) return { columns: 2, rows: 2 };
  return aspect > 1 ? { columns: 2, rows: 1 } : { columns: 1, rows: 2 };
}
