/** What every screen says of a verdict, so that they all say the same. */

import { IRREGULARITIES, type Irregularity, type MatchVerdict } from "./verdict.ts";

const LIST = new Intl.ListFormat("en");

/** Who left, and what that did to the result; null if nobody did. `labels` are by seat. */
export function describeLeaving(
  { seats, overruled }: MatchVerdict,
  labels: readonly { name: string }[],
): string | null {
  const names = labels.filter((_, seat) => seats[seat] === "left").map(({ name }) => name);
  if (names.length === 0) return null;
  const consequence = overruled ? " Leaving loses, whatever the score." : "";
  return `${LIST.format(names)} left the match.${consequence}`;
}

/** The sentences that go with a result: who left, and why it does not count. */
export function explainVerdict(
  verdict: MatchVerdict,
  labels: readonly { name: string }[],
): string[] {
  const leaving = describeLeaving(verdict, labels);
  return [...leaving ? [leaving] : [], ...verdict.irregularities.map(reasonOf)];
}

export function labelOf(irregularity: Irregularity): string {
  return IRREGULARITIES[irregularity].label;
}

export function reasonOf(irregularity: Irregularity): string {
  return IRREGULARITIES[irregularity].reason;
}
