/** Makes up a roster with given strengths. */

import { below, chance, clamp, pick, type Random } from "fieldhouse/rules";
import type { PitchType } from "../duel/pitch-types.ts";
import { type Hand, PITCHERS, RATING, STARTERS, type Team } from "./team.ts";

/** Rating points above or below the league's average. */
export interface Strengths {
  contact: number;
  power: number;
  speed: number;
  fielding: number;
  pitching: number;
}

const GIVEN_NAMES = (
  "Abe Ada Arlo Bea Bo Cal Cleo Dex Dot Eli Enzo Fern Finn Gus Hana Hugo Ida Ivo Jun Kit Lola " +
  "Lou Mae Milo Nell Nico Odie Opal Paz Pip Quin Ravi Rue Sol Suki Tam Teo Uma Vic Wren Yara Zed"
).split(" ");
const NAME_STARTS = (
  "Amber Birch Bramble Clover Copper Dapple Fennel Flint Gable Hazel Kettle Lark Maple Marble " +
  "Nettle Pebble Quill Rook Sorrel Tansy Thistle Tumble Wicker Yarrow"
).split(" ");
const NAME_ENDS = "by cott dale fold ham hurst low mere more shaw stow wick".split(" ");

/** Contact, power, speed and fielding by role: catchers are slow and shortstops sure-handed. */
const BUILDS = [
  [-8, 0, -20, 2],
  [4, 20, -14, -8],
  [10, -12, 8, 6],
  [0, 10, -4, 0],
  [0, -12, 14, 14],
  [4, 6, 0, -8],
  [8, -8, 22, 10],
  [0, 14, 0, -2],
  [0, 14, -16, -20],
  [2, -14, 4, -4],
  [-14, 8, -10, -8],
  [-8, -12, 16, 6],
] as const;
/** The ace comes first among the starters, and the closer last among the relievers. */
const ARMS = [8, 4, 0, -4, -8, -6, -2, 2, 10] as const;
const REPERTOIRES: readonly (readonly PitchType[])[] = [
  ["fourSeam", "slider", "changeUp", "curve"],
  ["sinker", "slider", "changeUp", "cutter"],
  ["fourSeam", "curve", "cutter", "changeUp"],
  ["sinker", "curve", "fourSeam", "slider"],
  ["fourSeam", "changeUp", "slider", "sinker"],
];
const STAMINA = { starter: 70, reliever: 14 };
const RELIEVER_PITCHES = 3;
const LEFT_HANDED_SHARE = 0.3;
/** How far a player's stat may stray from the team's, in rating points. */
const SPREAD = 8;

export function inventRoster(
  random: Random,
  strengths: Strengths,
): Pick<Team, "batters" | "pitchers"> {
  const surnames = new Set<string>();
  function person(): { name: string; hand: Hand } {
    const surname = pick(random, NAME_STARTS) + pick(random, NAME_ENDS);
    if (surnames.has(surname)) return person();
    surnames.add(surname);
    const hand = chance(random, LEFT_HANDED_SHARE) ? "left" : "right";
    return { name: `${pick(random, GIVEN_NAMES)} ${surname}`, hand };
  }
  function rate(above: number): number {
    const rating = RATING.average + above + below(random, 2 * SPREAD + 1) - SPREAD;
    return clamp(rating, RATING.min, RATING.max);
  }

  return {
    batters: BUILDS.map(([contact, power, speed, fielding]) => ({
      ...person(),
      contact: rate(strengths.contact + contact),
      power: rate(strengths.power + power),
      speed: rate(strengths.speed + speed),
      fielding: rate(strengths.fielding + fielding),
    })),
    pitchers: Array.from({ length: PITCHERS }, (_, index) => {
      const starts = index < STARTERS;
      const above = strengths.pitching + ARMS[index];
      return {
        ...person(),
        velocity: rate(above),
        control: rate(above),
        movement: rate(above),
        stamina: rate((starts ? STAMINA.starter : STAMINA.reliever) - RATING.average),
        pitches: pick(random, REPERTOIRES).slice(0, starts ? undefined : RELIEVER_PITCHES),
      };
    }),
  };
}
