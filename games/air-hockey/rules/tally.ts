/** The figures that `simulate` reports for air hockey. */

import { ratio, type Tally, TICK, tuningFrom } from "fieldhouse/rules";
import { forecastPath } from "./forecast.ts";
import type { Puck, State } from "./state.ts";
import { type Tuning, tuning } from "./tuning.ts";

/**
 * A goal is put down to the last touch, unless that only failed to stop a puck which was already
 * going in. It is an own goal if that touch was the conceder's.
 */
export function createTally(): Tally<State> {
  const defaults = tuningFrom<Tuning>(tuning);
  const count = { ticks: 0, hits: 0, goals: 0, own: 0, failedSaves: 0, nudged: 0, turnovers: 0 };
  const puckBefore: Puck = { x: 0, y: 0, vx: 0, vy: 0 };
  let touches = 0;
  let wasBoundFor: number | null = null;

  function noteGoal({ touch, toucher, holder: conceder }: State): void {
    count.goals++;
    if (touch === "nudge") count.nudged++;
    if (toucher === conceder) count[wasBoundFor === conceder ? "failedSaves" : "own"]++;
  }

  return {
    watch(state) {
      count.ticks++;
      if (state.touches > touches) {
        if (state.touch === "shot") count.hits++;
        wasBoundFor = forecastPath(puckBefore, defaults).goalOf;
      }
      touches = state.touches;
      Object.assign(puckBefore, state.puck);
      if (state.clock > 0) return;
      if (state.phase === "goal") noteGoal(state);
      if (state.phase === "turnover") count.turnovers++;
    },
    finish() {
      touches = 0;
    },
    report() {
      const minutes = count.ticks * TICK / 60;
      return {
        goals: count.goals,
        ownGoalShare: ratio(count.own, count.goals),
        failedSaveShare: ratio(count.failedSaves, count.goals),
        idleMalletGoalShare: ratio(count.nudged, count.goals),
        hitsPerMinute: ratio(count.hits, minutes),
        turnoversPerMinute: ratio(count.turnovers, minutes),
      };
    },
  };
}
