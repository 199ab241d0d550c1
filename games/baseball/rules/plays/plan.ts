/** Times a kind of play against a forecast: every throw and every run, and so who is out. */

import { ticksIn } from "fieldhouse/rules";
import { FIRST, HOME, isOutfielder, SECOND } from "../field.ts";
import { NOWHERE, OUT, type Result } from "../scorebook/scoring.ts";
import type { Forecast } from "./forecast.ts";
import type { Move, Play } from "./play.ts";
import { JUMP, LEAD, type Run, runTo, safeRuns } from "./running.ts";
import { isForced } from "./situation.ts";
import { sprintDistance, sprintTicks } from "./sprint.ts";
import { carryTo, firstPossession, type Leg, type Possession, throwsTo } from "./throws.ts";

export interface Plan {
  play: Play;
  forecast: Forecast;
  legs: Leg[];
  /** By the base where each begins; null for an empty base. */
  runs: (Run | null)[];
}

/** The ball beats a runner who is out, and loses to one who is safe, by at least this. */
const MARGIN = { force: 2, tag: 9, safe: 7, timePlay: 4 };
/** The tag is put on this long before the runner would have reached the base. */
const TAG_TICKS = 6;
/** No runner tries for a base that the ball will reach sooner than this ahead of them. */
const WORST_GAMBLE = ticksIn(0.8);
/** On a ground out, runners who are not forced count on the throw going elsewhere. */
const DARING = { grounder: ticksIn(0.55), bunt: ticksIn(1) };
/** How long after a line drive is caught a runner is still going the wrong way. */
export const TURN_TICKS = ticksIn(0.25);

function possession(plan: Plan): Possession {
  return plan.legs.at(-1) ?? firstPossession(plan.forecast);
}

/** They set off in hope, on a ball that will be caught, and stop short of the next base. */
function trot(forecast: Forecast, from: number): Run {
  const start = from === 0 ? JUMP.batter : JUMP.runner;
  const outAt = from === 0 ? forecast.tick : null;
  return { from, manner: "trot", start, goal: from, arrive: 0, outAt, forcedOut: from === 0 };
}

function everyRunner(forecast: Forecast, run: (from: number) => Run): (Run | null)[] {
  return forecast.situation.runners.map((speed, from) => speed > 0 ? run(from) : null);
}

function firstRuns(forecast: Forecast, moves: readonly Move[]): (Run | null)[] {
  const giving = (bases: number) =>
    everyRunner(forecast, (from) => runTo(forecast, from, Math.min(HOME, from + bases)));
  const [move] = moves;
  if (move?.kind === "award") return giving(move.bases);
  if (move?.kind === "wild") return giving(SECOND);
  if (move?.kind === "fumble") return giving(isOutfielder(forecast.fielder) ? SECOND : FIRST);
  if (forecast.fate === "foul") return [null, null, null, null];
  if (forecast.fate === "air") {
    if (forecast.situation.outs === 2) return everyRunner(forecast, (from) => trot(forecast, from));
    return safeRuns(forecast, 0).with(0, trot(forecast, 0));
  }
  const sureOut = move?.kind === "force" || move?.kind === "stepOn";
  return safeRuns(forecast, !sureOut ? 0 : forecast.hit.bunt ? DARING.bunt : DARING.grounder);
}

function putOut(plan: Plan, run: Run, legs: Leg[], tagged: boolean): boolean {
  const ball = legs.at(-1)!.tick;
  if (ball + (tagged ? MARGIN.tag : MARGIN.force) > run.arrive) return false;
  plan.legs.push(...legs);
  const forcedOut = !tagged && run.manner !== "turnBack";
  plan.runs[run.from] = { ...run, outAt: tagged ? run.arrive - TAG_TICKS : ball, forcedOut };
  return true;
}

function force(plan: Plan, base: number, legs: Leg[]): boolean {
  const run = plan.runs[base - 1];
  // An out behind a runner lifts the force.
  const lifted = plan.runs.slice(0, base - 1).some((behind) => behind?.outAt !== null);
  if (run?.goal !== base || lifted || !isForced(plan.forecast.situation, run.from)) return false;
  return putOut(plan, run, legs, false);
}

/** The runner who is coming to `base` anyway, or else one who would have stopped just short. */
function tag(plan: Plan, base: number): boolean {
  const { forecast, runs } = plan;
  const heading = (goal: number) => runs.find((run) => run?.goal === goal && run.outAt === null);
  const committed = base === HOME ? undefined : heading(base);
  const runner = committed ?? heading(base - 1);
  if (!runner) return false;
  // Getting a runner who has to come is a force, and no hit for the batter.
  const grounded = forecast.fate === "ground";
  if (grounded && runner.from === base - 1 && isForced(forecast.situation, runner.from)) {
    return false;
  }
  const run = runTo(forecast, runner.from, base, forecast.fate === "air");
  const legs = throwsTo(forecast, possession(plan), base);
  const plausible = committed || run.arrive - legs.at(-1)!.tick <= WORST_GAMBLE;
  return Boolean(plausible) && putOut(plan, run, legs, true);
}

function doubleOff(plan: Plan, base: number): boolean {
  const { forecast } = plan;
  const speed = forecast.situation.runners[base];
  if (speed === 0 || plan.runs[base + 1]) return false;
  const turn = forecast.tick + TURN_TICKS;
  const arrive = turn + sprintTicks(LEAD + sprintDistance(turn - JUMP.runner, speed), speed);
  const run: Run = { ...runTo(forecast, base, base), manner: "turnBack", arrive };
  return putOut(plan, run, throwsTo(forecast, possession(plan), base), false);
}

/** A fielder who has no play takes a moment longer, so the ball never beats a runner who is safe. */
function late(plan: Plan, base: number): Leg[] {
  const { forecast } = plan;
  let notBefore = 0;
  for (const run of plan.runs) {
    if (!run || run.outAt !== null || run.from >= base || run.goal < base) continue;
    const there = runTo(forecast, run.from, base, run.manner === "tagUp").arrive;
    notBefore = Math.max(notBefore, there + MARGIN.safe);
  }
  return throwsTo(forecast, possession(plan), base, notBefore);
}

function make(plan: Plan, move: Move): boolean {
  const { forecast } = plan;
  switch (move.kind) {
    case "force":
      return force(plan, move.base, throwsTo(forecast, possession(plan), move.base));
    case "stepOn":
      return force(plan, move.base, [carryTo(forecast, possession(plan), move.base)]);
    case "tag":
      return tag(plan, move.base);
    case "doubleOff":
      return doubleOff(plan, move.base);
    case "late":
      plan.legs.push(...late(plan, move.base));
      return true;
    case "wild":
      plan.legs.push({ ...throwsTo(forecast, possession(plan), move.base)[0], manner: "wild" });
      return true;
    case "fumble":
    case "award":
      return true;
  }
}

function outsOf({ runs }: Plan): Run[] {
  return runs.filter((run): run is Run => run !== null && run.outAt !== null);
}

/** The run that ends the inning, if one does. */
export function thirdOut(plan: Plan): Run | undefined {
  return outsOf(plan).sort((a, b) => a.outAt! - b.outAt!)[2 - plan.forecast.situation.outs];
}

/** Null if the moves cannot be made in time, or would go on after the third out. */
export function planPlay(play: Play, forecast: Forecast): Plan | null {
  const plan: Plan = { play, forecast, legs: [], runs: firstRuns(forecast, play.moves) };
  for (const move of play.moves) {
    if (thirdOut(plan) || !make(plan, move)) return null;
  }
  const last = thirdOut(plan);
  const tooCloseToCall = last && !last.forcedOut &&
    plan.runs.some((run) =>
      run?.goal === HOME && run !== last && Math.abs(run.arrive - last.outAt!) < MARGIN.timePlay
    );
  return tooCloseToCall || play.provided?.(plan) === false ? null : plan;
}

/** What goes in the scorebook; null for a foul. */
export function resultOf(plan: Plan): Result | null {
  const { credit } = plan.play;
  if (credit === "foul") return null;
  const last = thirdOut(plan);
  const ends = plan.runs.map((run) => {
    if (!run) return NOWHERE;
    if (run.outAt !== null) return OUT;
    if (!last) return run.goal;
    // No run counts on a third out by force. On a tag, one counts if it crossed the plate first.
    return run.goal === HOME && !last.forcedOut && run.arrive < last.outAt! ? HOME : NOWHERE;
  });
  const batter = plan.runs[0]!;
  const bases = batter.goal - (batter.outAt === null ? 0 : 1);
  return { credit, bases: credit === "hit" ? bases : 0, ends };
}
