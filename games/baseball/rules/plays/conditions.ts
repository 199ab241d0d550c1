/** Words for the hits and situations that a play is plausible in. */

import { DEGREE, ticksIn } from "fieldhouse/rules";
import { BASES, distance, FIRST, HOME, isOutfielder } from "../field.ts";
import type { Plan } from "./plan.ts";
import type { Condition } from "./play.ts";
import { runTo } from "./running.ts";
import { isForced } from "./situation.ts";
import { soonestAt } from "./throws.ts";

export const foul: Condition = ({ fair }) => !fair;
export const fair: Condition = (forecast) => forecast.fair;
export const uncaught: Condition = ({ fate }) => fate === "foul";
export const caught: Condition = ({ fate }) => fate === "air";
export const fielded: Condition = ({ fate }) => fate === "ground";
export const overWall: Condition = ({ fate }) => fate === "overWall";
export const offWall: Condition = (forecast) => forecast.offWall;
export const bounced: Condition = (forecast) => forecast.bounced;
export const bunt: Condition = ({ hit }) => hit.bunt;
export const infield: Condition = ({ fielder }) => !isOutfielder(fielder);
export const outfield: Condition = ({ fielder }) => isOutfielder(fielder);
export const grounder: Condition = (forecast) => fielded(forecast) && infield(forecast);
export const underTwoOut: Condition = ({ situation }) => situation.outs < 2;
export const runnersOn: Condition = ({ situation }) =>
  situation.runners.some((speed, base) => base > 0 && speed > 0);

/** An ordinary throw would beat the batter to first. */
export const routine: Condition = (forecast) =>
  soonestAt(forecast, FIRST) < runTo(forecast, 0, FIRST).arrive;

export const not = (condition: Condition): Condition => (forecast) => !condition(forecast);
export const by = (...fielders: number[]): Condition => ({ fielder }) => fielders.includes(fielder);
export const on = (base: number): Condition => ({ situation }) => situation.runners[base] > 0;
export const forcedFrom = (base: number): Condition => ({ situation }) => isForced(situation, base);
export const steeperThan = (degrees: number): Condition => ({ hit }) =>
  hit.launch > degrees * DEGREE;
export const deeperThan = (metres: number): Condition => ({ depth }) => depth > metres;
export const withSpare = (metres: number): Condition => ({ spare }) => spare > metres;
export const near = (base: number, metres: number): Condition => ({ spot }) =>
  distance(spot, BASES[base]) < metres;
/** In degrees from straight centre field, to either side. */
export const widerThan = (degrees: number): Condition => ({ hit }) =>
  Math.abs(hit.spray) > degrees * DEGREE;

const CLOSE_TICKS = ticksIn(0.6);

export const batterReaches = (base: number) => ({ runs }: Plan): boolean => runs[0]?.goal === base;

export function someoneScores({ runs }: Plan): boolean {
  return runs.some((run) => run?.goal === HOME && run.outAt === null);
}

export function someoneMovesUp({ runs }: Plan): boolean {
  return runs.some((run) => run !== null && run.from > 0 && run.goal > run.from);
}

/** A runner only just beats the last throw. */
export function closePlay({ runs, legs }: Plan): boolean {
  const last = legs.at(-1)!;
  return runs.some((run) => run?.goal === last.base && last.tick - run.arrive < CLOSE_TICKS);
}
