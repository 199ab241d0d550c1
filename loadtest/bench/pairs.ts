/** Measures several things by turns, so that a slow spell of the machine falls on all alike. */

import { median } from "../../shared/sim/maths.ts";

const ROUNDS = 3;

/** Each run's results, by round. */
export async function byTurns<Result>(runs: (() => Promise<Result>)[]): Promise<Result[][]> {
  const results = runs.map((): Result[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, run] of runs.entries()) results[index].push(await run());
  }
  return results;
}

/** The median of the rounds' ratios, and then each. */
export function ratios(above: number[], below: number[]): string {
  const each = above.map((value, round) => value / below[round]);
  return `${median(each).toFixed(2)} (${each.map((ratio) => ratio.toFixed(2)).join(" ")})`;
}
