/** The runners' controller. */

import { approach, TICK } from "fieldhouse/rules";
import { BASE_PATH, HOME } from "../field.ts";
import { quicken } from "../plays/sprint.ts";
import type { Runner } from "./actors.ts";
import type { RunnerCommand } from "./commands.ts";

const PLATE = Math.fround(HOME * BASE_PATH);

export function commandRunner(runner: Runner, command: RunnerCommand): void {
  if (command.do === "retire") {
    runner.status = "out";
    return;
  }
  const goal = command.do === "advance"
    ? command.base * BASE_PATH - command.short
    : command.runner * BASE_PATH;
  const reverses = (goal - runner.along) * (runner.goal - runner.along) < 0;
  if (reverses) runner.speed = 0;
  runner.goal = Math.fround(goal);
  if (runner.status !== "out") runner.status = "running";
}

/** A runner who is out still runs on to the base. `sprints` are their top speeds. */
export function moveRunners(runners: readonly Runner[], sprints: readonly number[]): void {
  for (let from = 0; from < runners.length; from++) {
    const runner = runners[from];
    if (runner.status !== "running" && runner.status !== "out") continue;
    runner.speed = quicken(runner.speed, sprints[from]);
    runner.along = Math.fround(approach(runner.along, runner.goal, runner.speed * TICK));
    if (runner.along !== runner.goal) continue;
    runner.speed = 0;
    if (runner.status === "running") runner.status = runner.goal === PLATE ? "scored" : "holding";
  }
}
