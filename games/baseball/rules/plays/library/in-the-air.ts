/** Balls that are caught, or should have been, and those that nobody can play. */

import {
  CATCHER,
  CENTRE_FIELDER,
  FIRST,
  HOME,
  LEFT_FIELDER,
  POSITION_NAMES,
  RIGHT_FIELDER,
  SECOND,
  THIRD,
} from "../../field.ts";
import * as is from "../conditions.ts";
import { award, type Condition, doubleOff, fumble, lateTo, type Play, tagAt } from "../play.ts";

const lineDrive = is.not(is.steeperThan(22));

function foul(name: string, ...when: Condition[]): Play {
  return { name, call: "Foul ball", credit: "foul", when: [is.uncaught, ...when], moves: [] };
}

function out(name: string, call: string, ...when: Condition[]): Play {
  return { name, call, credit: "out", when: [is.caught, ...when], moves: [] };
}

function flyOut(field: string, fielder: number): Play {
  return out(`fly-out-${field}`, `Fly out to the ${POSITION_NAMES[fielder]}`, is.by(fielder));
}

export const IN_THE_AIR: readonly Play[] = [
  foul("foul-back", is.widerThan(90)),
  foul("foul-grounder", is.not(is.steeperThan(8))),
  foul("foul-fly"),
  {
    name: "ground-rule-double",
    call: "Ground-rule double!",
    credit: "hit",
    when: [is.overWall, is.bounced],
    moves: [award(2)],
  },
  {
    name: "grand-slam",
    call: "Grand slam!",
    credit: "hit",
    when: [is.overWall, is.forcedFrom(THIRD)],
    moves: [award(4)],
  },
  { name: "home-run", call: "Home run!", credit: "hit", when: [is.overWall], moves: [award(4)] },
  {
    name: "dropped-fly",
    call: "Dropped! Error",
    credit: "error",
    when: [is.caught, is.fair, is.outfield, is.withSpare(3)],
    moves: [fumble],
    odds: 0.013,
  },
  {
    ...out("line-double-play-first", "Doubled off first!", is.infield, lineDrive),
    moves: [doubleOff(FIRST)],
    odds: 0.6,
  },
  {
    ...out("line-double-play-second", "Doubled off second!", is.infield, lineDrive),
    moves: [doubleOff(SECOND)],
    odds: 0.6,
  },
  {
    ...out("fly-double-play-home", "Thrown out at the plate!", is.outfield, is.on(THIRD)),
    moves: [tagAt(HOME)],
    odds: 0.5,
  },
  {
    ...out("sacrifice-fly", "Sacrifice fly", is.on(THIRD)),
    credit: "sacrificeFly",
    moves: [lateTo(HOME)],
    provided: is.someoneScores,
  },
  {
    ...out("tag-up-to-third", "Caught, and the runner moves up", is.on(SECOND)),
    moves: [lateTo(THIRD)],
    provided: is.someoneMovesUp,
  },
  out("bunt-pop-up", "Bunt popped up", is.bunt),
  out("foul-out-catcher", "Foul out to the catcher", is.foul, is.by(CATCHER)),
  out("foul-out", "Caught in foul ground", is.foul),
  out("line-out-infield", "Line drive, caught!", is.infield, lineDrive),
  out("pop-up", "Pop-up", is.infield),
  out("running-catch", "What a catch!", is.not(is.withSpare(0.5))),
  out("warning-track-catch", "Caught on the warning track", is.deeperThan(106)),
  out("line-out-outfield", "Line out", lineDrive),
  flyOut("left", LEFT_FIELDER),
  flyOut("centre", CENTRE_FIELDER),
  flyOut("right", RIGHT_FIELDER),
];
