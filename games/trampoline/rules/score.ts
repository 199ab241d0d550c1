import type { Act } from "./state.ts";
import type { Tuning } from "./tuning.ts";

export const POINTS = { bounce: 2, arrow: 10, star: 50, spring: 20 } as const;
export const STREAK_PER_MULTIPLIER = 3;

export function multiplierOf(act: Act, tuning: Tuning): number {
  return Math.min(1 + Math.floor(act.streak / STREAK_PER_MULTIPLIER), tuning.topMultiplier);
}

/** The crowd came for the dance: bouncing safely on the spot soon stops paying. */
export function boresCrowd({ dance }: Act, tuning: Tuning): boolean {
  return dance.landingsSince > tuning.patience;
}

export function award(act: Act, deed: keyof typeof POINTS, tuning: Tuning): void {
  if (!boresCrowd(act, tuning)) act.score += POINTS[deed] * multiplierOf(act, tuning);
}

/** A full launch lasts about three standard bounces, and counts as three: stalling gains nothing. */
export function extendStreak(act: Act, power: number): void {
  act.streak += 1 + Math.round(power * (STREAK_PER_MULTIPLIER - 1));
}
