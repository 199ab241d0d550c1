/** How much of its usual move a match is worth to a rating, so that wins cannot be farmed. */

import type { Rating } from "openskill";
import type { Discount } from "../../../shared/results/discounts.ts";
import { ticksIn } from "../../../shared/sim/time.ts";
import { DAY_MS } from "./periods.ts";

/** A match that someone leaves before this tick has barely begun. */
export const BARELY_BEGUN_TICKS = ticksIn(30);
/** How long a win is remembered against the next one of its kind. */
export const FADE_WINDOW_MS = 7 * DAY_MS;
/** Each win of a kind is worth an equal step less than the last, and after this many, nothing. */
const FADE_WINS = 4;
/** A player is a newcomer to a game until they have stayed to the end of this many rated matches. */
export const NEWCOMER_MATCHES = 5;

/** A player on another side. A win is any match that raised a rating, within `FADE_WINDOW_MS`. */
export interface Rival {
  leftEarly: boolean;
  /** Whether they are a newcomer from the player's own network. */
  isNewNeighbour: boolean;
  /** The player's earlier wins over them, and theirs over the player. */
  winsOver: number;
  lossesTo: number;
}

export interface Claim {
  left: boolean;
  /** Whether the match, counted in full, does not lower the player's rating. */
  gains: boolean;
  /** The player's earlier wins over any new neighbour. */
  winsOverNewNeighbours: number;
  rivals: readonly Rival[];
}

export interface Share {
  /** From 0 to 1. */
  fraction: number;
  /** Null for a whole share. */
  discount: Discount | null;
}

const WHOLE: Share = { fraction: 1, discount: null };

function faded(earlierWins: number, discount: Discount): Share {
  if (earlierWins === 0) return WHOLE;
  return { fraction: Math.max(0, 1 - earlierWins / FADE_WINS), discount };
}

function shareAgainst(rival: Rival, { gains, winsOverNewNeighbours }: Claim): Share {
  // The loss fades with the win, or two regular rivals would only ever drag each other down.
  if (!gains) return faded(rival.lossesTo, "sameRival");
  if (rival.leftEarly) return { fraction: 0, discount: "barelyBegun" };
  // New identities cost nothing, so those from one's own network all count as a single rival.
  return rival.isNewNeighbour && winsOverNewNeighbours > rival.winsOver
    ? faded(winsOverNewNeighbours, "sameNetwork")
    : faded(rival.winsOver, "sameRival");
}

/** Leaving always costs in full. Against a team, the share is the mean of those against each. */
export function shareOf(claim: Claim): Share {
  if (claim.left || claim.rivals.length === 0) return WHOLE;
  const shares = claim.rivals.map((rival) => shareAgainst(rival, claim))
    .sort((a, b) => a.fraction - b.fraction);
  const total = shares.reduce((sum, { fraction }) => sum + fraction, 0);
  return { fraction: total / shares.length, discount: shares[0].discount };
}

/** The skill that lies a `fraction` of the way from `before` to `after`. */
export function partWay(before: Rating, after: Rating, fraction: number): Rating {
  return {
    mu: before.mu * (1 - fraction) + after.mu * fraction,
    sigma: before.sigma * (1 - fraction) + after.sigma * fraction,
  };
}
