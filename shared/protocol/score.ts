import type { Outcome } from "../sim/game.ts";

/** Points as they are, and a time as "1:02.34" or "48.20 s". */
export function formatScore(score: number, unit: Outcome["unit"]): string {
  if (unit === "points") return score.toLocaleString("en");
  const hundredths = Math.floor(score / 10);
  const minutes = Math.floor(hundredths / 6000);
  const seconds = (hundredths % 6000 / 100).toFixed(2);
  return minutes > 0 ? `${minutes}:${seconds.padStart(5, "0")}` : `${seconds} s`;
}

/** A counting number as "1st", "2nd", "11th" or "23rd". */
export function ordinal(number: number): string {
  const teen = Math.floor(number / 10) % 10 === 1;
  return number + (!teen && ["st", "nd", "rd"][number % 10 - 1] || "th");
}
