/** Ground balls and bunts that an infielder gets to, the best for the fielders first. */

import {
  CATCHER,
  FIRST,
  FIRST_BASEMAN,
  HOME,
  PITCHER,
  POSITION_NAMES,
  SECOND,
  SECOND_BASEMAN,
  SHORTSTOP,
  THIRD,
  THIRD_BASEMAN,
} from "../../field.ts";
import * as is from "../conditions.ts";
import {
  type Condition,
  forceAt,
  fumble,
  lateTo,
  type Move,
  type Play,
  stepOn,
  tagAt,
  wildTo,
} from "../play.ts";

const ROUND_THE_BASES = [forceAt(SECOND), forceAt(FIRST)];

function grounder(
  name: string,
  call: string,
  credit: Play["credit"],
  when: Condition[],
  moves: Move[],
): Play {
  return { name, call, credit, when: [is.grounder, ...when], moves };
}

/** Named as a scorer would write it, by the numbers of the fielders who handle the ball. */
function doublePlay(numbers: string, when: Condition[], moves = ROUND_THE_BASES): Play {
  const possible = [is.underTwoOut, is.on(FIRST), ...when];
  return grounder(`double-play-${numbers}`, "Double play!", "out", possible, moves);
}

function choice(name: string, call: string, when: Condition[], moves: Move[]): Play {
  return grounder(name, call, "choice", when, moves);
}

function groundOut(place: string, fielder: number): Play {
  const call = `Ground out to the ${POSITION_NAMES[fielder]}`;
  return grounder(`ground-out-${place}`, call, "out", [is.by(fielder)], [forceAt(FIRST)]);
}

export const INFIELD: readonly Play[] = [
  { ...grounder("bobble", "Bobbled! Error", "error", [is.routine], [fumble]), odds: 0.036 },
  {
    ...grounder("wild-throw", "Wild throw! Error", "error", [is.routine], [wildTo(FIRST)]),
    when: [is.grounder, is.not(is.by(FIRST_BASEMAN)), is.routine],
    odds: 0.026,
  },
  {
    name: "squeeze-bunt",
    call: "Squeeze play!",
    credit: "sacrificeBunt",
    when: [is.grounder, is.bunt, is.underTwoOut, is.on(THIRD)],
    moves: [forceAt(FIRST)],
    provided: is.someoneScores,
    odds: 0.8,
  },
  {
    name: "sacrifice-bunt",
    call: "Sacrifice bunt",
    credit: "sacrificeBunt",
    when: [is.grounder, is.bunt, is.underTwoOut, is.runnersOn],
    moves: [forceAt(FIRST)],
    provided: is.someoneMovesUp,
    odds: 0.85,
  },
  doublePlay(
    "home-to-first",
    [is.forcedFrom(THIRD), is.by(PITCHER, FIRST_BASEMAN, THIRD_BASEMAN)],
    [
      forceAt(HOME),
      forceAt(FIRST),
    ],
  ),
  doublePlay("6-4-3", [is.by(SHORTSTOP)]),
  doublePlay("4-6-3", [is.by(SECOND_BASEMAN)]),
  doublePlay("5-4-3", [is.by(THIRD_BASEMAN)]),
  doublePlay("3-6-1", [is.by(FIRST_BASEMAN)]),
  doublePlay("1-6-3", [is.by(PITCHER)]),
  choice("force-at-home", "Forced out at home", [is.underTwoOut], [forceAt(HOME)]),
  choice("force-at-third", "Forced out at third", [is.by(THIRD_BASEMAN)], [stepOn(THIRD)]),
  {
    ...choice("cut-down-at-home", "Out at the plate!", [is.underTwoOut], [tagAt(HOME)]),
    odds: 0.35,
  },
  choice("beats-the-relay", "Out at second, safe at first", [is.underTwoOut], [
    forceAt(SECOND),
    lateTo(FIRST),
  ]),
  choice("force-at-second", "Forced out at second", [is.by(SHORTSTOP)], [forceAt(SECOND)]),
  groundOut("catcher", CATCHER),
  grounder("bunt-out", "Bunt, out at first", "out", [is.bunt], [forceAt(FIRST)]),
  grounder("ground-out-unassisted", "Ground out to first", "out", [
    is.by(FIRST_BASEMAN),
    is.near(FIRST, 11),
  ], [stepOn(FIRST)]),
  groundOut("pitcher", PITCHER),
  groundOut("first", FIRST_BASEMAN),
  groundOut("second", SECOND_BASEMAN),
  groundOut("third", THIRD_BASEMAN),
  groundOut("short", SHORTSTOP),
  grounder("bunt-single", "Bunt single!", "hit", [is.bunt], [lateTo(FIRST)]),
  {
    ...grounder("infield-single", "Safe! Infield single", "hit", [], [lateTo(FIRST)]),
    provided: is.batterReaches(FIRST),
  },
];
