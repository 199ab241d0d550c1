/** Among up to four sides, every place gets a whole share of it. Among more, shares are rounded. */
export const WIN_POINTS = 12;

/**
 * What a side earns: `WIN_POINTS` times the share of the others that it beat, a tie counting half.
 * So every heat is worth the same on average, however many sides it has.
 */
export function pointsFor(ranks: readonly number[], side: number): number {
  const others = ranks.filter((_, other) => other !== side);
  const beaten = others.filter((rank) => rank > ranks[side]).length;
  const tied = others.filter((rank) => rank === ranks[side]).length;
  return Math.round(WIN_POINTS * (beaten + tied / 2) / Math.max(1, others.length));
}
