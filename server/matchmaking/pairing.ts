/** Chooses who plays whom in quick match. */

export interface Waiter {
  playerId: string;
  rating: number;
  waitedSeconds: number;
}

/** In shown rating points: how far apart strangers may be at first, and how fast that widens. */
const FIRST_SPREAD = 100;
const SPREAD_PER_SECOND = 60;

function longestWait(group: Waiter[]): number {
  return Math.max(...group.map((waiter) => waiter.waitedSeconds));
}

/** `group` is in order of rating. */
function isCloseEnough(group: Waiter[]): boolean {
  const spread = group.at(-1)!.rating - group[0].rating;
  return spread <= FIRST_SPREAD + SPREAD_PER_SECOND * longestWait(group);
}

/**
 * Groups of `size` neighbours in rating, each close enough for the one who has waited longest.
 * Where there is a choice, the longest waits go first.
 * Taking sides in turn, in the order given, makes the most even teams.
 */
export function formGroups<W extends Waiter>(waiters: readonly W[], size: 2 | 4): W[][] {
  const sorted = waiters.toSorted((a, b) =>
    a.rating - b.rating || b.waitedSeconds - a.waitedSeconds
  );
  const candidates = sorted.slice(size - 1)
    .map((_, first) => sorted.slice(first, first + size))
    .filter(isCloseEnough)
    .sort((a, b) => longestWait(b) - longestWait(a));
  const taken = new Set<W>();
  const groups: W[][] = [];
  for (const group of candidates) {
    if (group.some((waiter) => taken.has(waiter))) continue;
    for (const waiter of group) taken.add(waiter);
    groups.push(size === 2 ? group : [group[0], group[1], group[3], group[2]]);
  }
  return groups;
}
