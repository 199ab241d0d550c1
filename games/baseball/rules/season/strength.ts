/** A team in a few numbers, on the scale of its players' stats. */

import { mean } from "fieldhouse/rules";
import { BATTER_STATS, DESIGNATED_HITTER, type Team } from "../teams/team.ts";
import type { Strengths } from "../teams/roster.ts";

/** The bench is left out, and so is stamina, which says more of a pitcher's job than of skill. */
export function strengthsOf({ batters, pitchers }: Team): Strengths {
  const regulars = batters.slice(0, DESIGNATED_HITTER + 1);
  const [contact, power, speed, fielding] = BATTER_STATS
    .map((stat) => mean(regulars.map((batter) => batter[stat])));
  const pitching = mean(pitchers.flatMap((arm) => [arm.velocity, arm.control, arm.movement]));
  return { contact, power, speed, fielding, pitching };
}

/** Bats and arms win more games than legs and gloves. */
export function overallOf(team: Team): number {
  const { contact, power, speed, fielding, pitching } = strengthsOf(team);
  return 0.25 * (contact + power) + 0.075 * (speed + fielding) + 0.35 * pitching;
}
