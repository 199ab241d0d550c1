import type { Period } from "../../../shared/protocol/records.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}

/** The stored name of the day, the week or the whole of time that a moment falls in. */
export function periodKey(period: Period, time: number): string {
  switch (period) {
    case "day":
      return dateOf(time);
    case "week": {
      const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
      return `week ${dateOf(time - daysSinceMonday * DAY_MS)}`;
    }
    case "all":
      return "all";
  }
}
