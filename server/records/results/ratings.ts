/** How a match moves ratings: OpenSkill's Plackett-Luce model, and the rule that leaving loses. */

import { ordinal, rate, type Rating, rating } from "openskill";

export const NEWCOMER: Rating = rating();
const NEWCOMER_SHOWN = 1000;
/** Scales OpenSkill's units so that an even match between regulars is worth about ten points. */
const POINTS_PER_UNIT = 20;

/** The rating that players see: a cautious estimate, which rises as it becomes more certain. */
export function shownRating(skill: Rating): number {
  return Math.round(NEWCOMER_SHOWN + POINTS_PER_UNIT * (ordinal(skill) - ordinal(NEWCOMER)));
}

export interface Contender {
  side: number;
  skill: Rating;
  left: boolean;
}

/** Each contender's skill after a match. `ranks` has each side's place, from 0. */
export function rateMatch(contenders: readonly Contender[], ranks: readonly number[]): Rating[] {
  const sides = [...new Set(contenders.map(({ side }) => side))];
  const teams = sides.map((side) => contenders.filter((contender) => contender.side === side));
  const skills = teams.map((team) => team.map(({ skill }) => skill));

  return contenders.map((contender) => {
    const team = sides.indexOf(contender.side);
    // A leaver comes last, however the teammates who stayed got on.
    const rank = sides.map((side) =>
      contender.left && side === contender.side ? Math.max(...ranks) + 1 : ranks[side]
    );
    return rate(skills, { rank, limitSigma: true })[team][teams[team].indexOf(contender)];
  });
}
