/** Times and scores, as the viewer and the command line show them. */

import type { Outcome } from "../sim/game.ts";
import { TICKS_PER_SECOND } from "../sim/time.ts";
import { isForfeit, stopwatch } from "../text/score.ts";

/** Such as "2:07", or with `precise` "2:07.35". */
export function clockTime(tick: number, precise = false): string {
  return stopwatch(tick * 1000 / TICKS_PER_SECOND, precise ? 2 : 0);
}

/** Such as "7–5", "1:02.40 / no finish" or "Forfeit". */
export function describeScores(outcome: Outcome): string {
  const { scores, unit } = outcome;
  if (isForfeit(outcome)) return "Forfeit";
  if (unit === "points") {
    return scores.map((score) => score?.toLocaleString("en") ?? "none").join("–");
  }
  return scores.map((ms) => ms === null ? "no finish" : stopwatch(ms, 2)).join(" / ");
}
