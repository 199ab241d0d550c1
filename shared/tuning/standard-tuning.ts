import type { Card } from "../sim/card.ts";
import type { TuningValues } from "../sim/tuning.ts";

export function isSameTuning(a: TuningValues, b: TuningValues): boolean {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name]);
}

/**
 * Whether play under `changes` would make a match tuned. In a cup, the values by which a game cuts
 * its event short are standard too.
 */
export function isTuned(card: Pick<Card, "cup">, changes: TuningValues, inCup: boolean): boolean {
  const isCupEvent = inCup && isSameTuning(changes, card.cup?.tuning ?? {});
  return Object.keys(changes).length > 0 && !isCupEvent;
}
