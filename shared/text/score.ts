import type { Outcome } from "../sim/game.ts";

/** A forfeit is the room's ruling, and not the game's: it ranks the sides, and scores none. */
export function isForfeit({ scores, unit }: Outcome): boolean {
  return unit === "points" && scores.every((score) => score === null);
}

/** A time as minutes and seconds, such as "1:07.25", cut short as a stopwatch does. */
export function stopwatch(ms: number, decimals: 0 | 1 | 2): string {
  const seconds = String(Math.floor(ms / 1000) % 60).padStart(2, "0");
  const fraction = String(Math.floor(ms) % 1000).padStart(3, "0").slice(0, decimals);
  return `${Math.floor(ms / 60_000)}:${seconds}${fraction && `.${fraction}`}`;
}

/** Points as they are, and a time as "1:02.34" or "48.20 s". */
export function formatScore(score: number, unit: Outcome["unit"]): string {
  if (unit === "points") return score.toLocaleString("en");
  return score < 60_000 ? `${(Math.floor(score / 10) / 100).toFixed(2)} s` : stopwatch(score, 2);
}

/** A counting number as "1st", "2nd", "11th" or "23rd". */
export function ordinal(number: number): string {
  const teen = Math.floor(number / 10) % 10 === 1;
  return number + (!teen && ["st", "nd", "rd"][number % 10 - 1] || "th");
}
