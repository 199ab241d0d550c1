/** Chooses who plays whom in quick match. */

export interface Waiter {
  playerId: string;
  rating: number;
  waitedSeconds: number;
}

/** In shown rating points: how far apart strangers may be at first, and how fast that widens. */
const FIRST_SPREAD = 100;
const SPREAD_PER_SECOND = 60;

/**
 * Groups of `size` neighbours in rating, each close enough for the one who has waited longest.
 * Taking sides in turn, in the order given, makes the most even teams.
 */
export function formGroups<W extends Waiter>(waiters: readonly W[], size: 2 | 4): W[][] {
  const sorted = waiters.toSorted((a, b) => a.rating - b.rating);
  const groups: W[][] = [];
  for (let first = 0; first + size <= sorted.length; first++) {
    const group = sorted.slice(first, first + size);
    const waited = Math.max(...group.map((waiter) => waiter.waitedSeconds));
    if (group[size - 1].rating - group[0].rating > FIRST_SPREAD + SPREAD_PER_SECOND * waited) {
      continue;
    }
    groups.push(size === 2 ? group : [group[0], group[1], group[3], group[2]]);
    first += size - 1;
  }
  return groups;
}
