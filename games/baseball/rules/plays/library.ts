/** Every kind of play, and the choice of one for a hit. */

import { chance, type Random } from "fieldhouse/rules";
import type { Forecast } from "./forecast.ts";
import { HITS } from "./library/hits.ts";
import { IN_THE_AIR } from "./library/in-the-air.ts";
import { INFIELD } from "./library/infield.ts";
import { type Plan, planPlay } from "./plan.ts";
import type { Play } from "./play.ts";

/** In order of precedence. The last few of each group are certain, so every hit finds one. */
export const PLAYS: readonly Play[] = [...IN_THE_AIR, ...INFIELD, ...HITS];

const BY_NAME = new Map(PLAYS.map((play) => [play.name, play]));

/** For a name from the state, whose layout allows no other. */
export function playNamed(name: string): Play {
  return BY_NAME.get(name)!;
}

/** The plan for a kind of play, if it is plausible for this hit in this situation. */
function tryPlay(play: Play, forecast: Forecast): Plan | null {
  for (const condition of play.when) if (!condition(forecast)) return null;
  return planPlay(play, forecast);
}

/** Offers each plausible play its odds in turn. `errors` scales those of the errors. */
export function choosePlay(forecast: Forecast, errors: number, random: Random): Plan {
  const { clumsiness } = forecast.situation.fielders[forecast.fielder];
  for (const play of PLAYS) {
    const plan = tryPlay(play, forecast);
    if (!plan) continue;
    if (play.odds === undefined) return plan;
    if (chance(random, play.odds * (play.credit === "error" ? errors * clumsiness : 1))) {
      return plan;
    }
  }
  throw new Error(`No play fits the hit ${JSON.stringify(forecast.hit)}.`);
}
