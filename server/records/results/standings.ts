/** What ratings and scores have in common as lines of `standings`. */

import { PERIODS } from "../../../shared/protocol/records.ts";
import type { Tables } from "../../store/tables.ts";
import { periodKey } from "./periods.ts";

export const STANDING_KEY = ["playerId", "period", "game", "board", "withBots"] as const;

/** The same line on the day's, the week's and the all-time board. */
export function inEveryPeriod(
  time: number,
  line: Omit<Tables["standings"], "period">,
): Tables["standings"][] {
  return PERIODS.map((period) => ({ ...line, period: periodKey(period, time) }));
}
