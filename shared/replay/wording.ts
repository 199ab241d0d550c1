/** Times and scores, as the viewer and the command line show them. */

import type { Outcome } from "../sim/game.ts";
import { TICKS_PER_SECOND } from "../sim/time.ts";

function showTime(hundredths: number, precise: boolean): string {
  const two = (value: number) => String(Math.floor(value)).padStart(2, "0");
  const time = `${Math.floor(hundredths / 6000)}:${two(hundredths / 100 % 60)}`;
  return precise ? `${time}.${two(hundredths % 100)}` : time;
}

/** Such as "2:07", or with `precise` "2:07.35". */
export function clockTime(tick: number, precise = false): string {
  return showTime(Math.floor(tick * 100 / TICKS_PER_SECOND), precise);
}

/** Such as "7–5", or "1:02.40 / no finish". */
export function describeScores({ scores, unit }: Outcome): string {
  if (unit === "points") {
    return scores.map((score) => score?.toLocaleString("en") ?? "none").join("–");
  }
  return scores.map((ms) => ms === null ? "no finish" : showTime(ms / 10, true)).join(" / ");
}
