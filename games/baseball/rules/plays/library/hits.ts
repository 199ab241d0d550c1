/** Balls that get past the infield and stay in the park. */

import { FIRST, HOME, SECOND, THIRD } from "../../field.ts";
import * as is from "../conditions.ts";
import { type Condition, lateTo, type Play, tagAt } from "../play.ts";

/** The throw goes to second, or on a triple to third. */
function hit(name: string, call: string, bases: number, ...when: Condition[]): Play {
  return {
    name,
    call,
    credit: "hit",
    when: [is.fielded, ...when],
    moves: [lateTo(Math.max(SECOND, bases))],
    provided: is.batterReaches(bases),
  };
}

/** A hit on which a runner tries for one base too many. */
function thrownOut(name: string, call: string, base: number, odds: number): Play {
  return { name, call, credit: "hit", when: [is.fielded, is.outfield], moves: [tagAt(base)], odds };
}

const inTheInfield = is.not(is.deeperThan(38));

export const HITS: readonly Play[] = [
  thrownOut("hit-out-at-home", "Base hit, out at the plate!", HOME, 0.3),
  thrownOut("hit-out-at-third", "Base hit, out at third!", THIRD, 0.12),
  {
    ...thrownOut("out-stretching", "Out at second, going for two!", SECOND, 0.6),
    when: [is.fielded, is.outfield, is.not(is.on(FIRST))],
  },
  {
    name: "hit-safe-at-home",
    call: "Base hit, safe at the plate!",
    credit: "hit",
    when: [is.fielded, is.outfield, is.runnersOn],
    moves: [lateTo(HOME)],
    provided: is.closePlay,
  },
  hit("ground-single", "Single through the infield", FIRST, inTheInfield),
  hit("bloop-single", "Bloop single", FIRST, is.steeperThan(20), is.not(is.deeperThan(80))),
  hit("line-single", "Single", FIRST),
  hit("double-off-the-wall", "Double off the wall!", SECOND, is.offWall, is.deeperThan(96)),
  hit("double-down-the-line", "Double down the line!", SECOND, is.widerThan(33)),
  hit("double-in-the-gap", "Double into the gap!", SECOND),
  hit("triple", "Triple!", THIRD),
];
