/** When runners set off, and how far they dare to go. */

import { ticksIn } from "fieldhouse/rules";
import { BASE_PATH, HOME, THIRD } from "../field.ts";
import type { Forecast } from "./forecast.ts";
import { isForced } from "./situation.ts";
import { sprintTicks } from "./sprint.ts";
import { soonestAt } from "./throws.ts";

export interface Run {
  /** The base where the runner began: 0 for the batter. */
  from: number;
  /** `tagUp` goes back to the base first; `turnBack` sets off, and has to get back. */
  manner: "advance" | "hold" | "tagUp" | "turnBack" | "trot";
  start: number;
  goal: number;
  /** The tick of reaching the goal, and of being put out first, if so. */
  arrive: number;
  outAt: number | null;
  /** Whether that out is of a kind that lets no run count, if it is the third. */
  forcedOut: boolean;
}

/** How far off their bases runners are as the pitch comes in, in metres. */
export const LEAD = 4.6;
export const JUMP = { batter: ticksIn(0.3), runner: ticksIn(0.15), tagUp: ticksIn(0.05) };
/** With under two out, runners wait this share of a ball's time in the air to see it drop. */
const READ = { share: 0.3, longest: ticksIn(0.9), leastHang: ticksIn(1) };
/** A runner goes for a base only with this much in hand. */
const CAUTION = { batter: ticksIn(0.55), runner: ticksIn(0.12) };

function startTick(forecast: Forecast, from: number, tagging: boolean): number {
  if (from === 0) return JUMP.batter;
  if (tagging) return forecast.tick + JUMP.tagUp;
  const waits = forecast.situation.outs < 2 && forecast.hang > READ.leastHang;
  return JUMP.runner + (waits ? Math.min(READ.longest, Math.round(READ.share * forecast.hang)) : 0);
}

export function startOf(from: number): number {
  return from === 0 ? 0 : from * BASE_PATH + LEAD;
}

/** A run for `goal`, or back to the bag if that is where the runner began. */
export function runTo(forecast: Forecast, from: number, goal: number, tagging = false): Run {
  const speed = forecast.situation.runners[from];
  const back = JUMP.runner + sprintTicks(LEAD, speed);
  const run = { from, goal, outAt: null, forcedOut: false };
  if (goal === from) return { ...run, manner: "hold", start: JUMP.runner, arrive: back };
  const start = Math.max(startTick(forecast, from, tagging), tagging ? back + 1 : 0);
  const metres = goal * BASE_PATH - (tagging ? from * BASE_PATH : startOf(from));
  const arrive = start + sprintTicks(metres, speed);
  return { ...run, manner: tagging ? "tagUp" : "advance", start, arrive };
}

/**
 * Each runner's run, by the base where it begins, going as far as can safely be reached. `daring`
 * is how many ticks they can count on the fielders to spend on an out elsewhere.
 */
export function safeRuns(forecast: Forecast, daring: number): (Run | null)[] {
  const { situation } = forecast;
  const tagging = forecast.fate === "air";
  const runs: (Run | null)[] = [null, null, null, null];
  let furthest = HOME;
  for (let from = THIRD; from >= (tagging ? 1 : 0); from--) {
    if (situation.runners[from] === 0) continue;
    const forced = !tagging && isForced(situation, from);
    let run = runTo(forecast, from, forced ? from + 1 : from, tagging);
    const limit = Math.min(furthest, from + (tagging || daring > 0 ? 1 : THIRD));
    for (let goal = run.goal + 1; goal <= limit; goal++) {
      const further = runTo(forecast, from, goal, tagging);
      const caution = from === 0 ? CAUTION.batter : CAUTION.runner;
      if (further.arrive + caution > soonestAt(forecast, goal) + daring) break;
      run = further;
    }
    runs[from] = run;
    if (run.goal < HOME) furthest = run.goal - 1;
  }
  return runs;
}
