/** The figures that `simulate rowing` reports, by side. */

import { mean, median, roundTo, type Tally } from "fieldhouse/rules";
import { courseOf, START } from "./courses.ts";
import type { State } from "./state.ts";

interface Run {
  seconds: number;
  metresPerSecond: number;
  strokesPerMinute: number;
  missedGates: number;
  bumps: number;
}

function summarise(runs: readonly (Run | null)[]): Record<string, number> {
  const finished = runs.filter((run) => run !== null);
  const all = (name: keyof Run) => finished.map((run) => run[name]);
  const typical = (name: keyof Run) => roundTo(median(all(name)), 2);
  const average = (name: keyof Run) => roundTo(mean(all(name)), 2);
  return {
    didNotFinish: runs.length - finished.length,
    medianSeconds: typical("seconds"),
    medianMetresPerSecond: typical("metresPerSecond"),
    medianStrokesPerMinute: typical("strokesPerMinute"),
    missedGatesPerRace: average("missedGates"),
    bumpsPerRace: average("bumps"),
  };
}

export function tally(): Tally<State> {
  const runsBySide: (Run | null)[][] = [];
  return {
    finish({ boats }, setup) {
      const course = courseOf(setup);
      if (!course) return;
      boats.forEach(({ finishMs, penaltyMs, rowers, misses, bumps }, side) => {
        const rowed = (finishMs - penaltyMs) / 1000;
        (runsBySide[side] ??= []).push(
          finishMs === 0 ? null : {
            seconds: finishMs / 1000,
            metresPerSecond: (course.finish - START) / rowed,
            strokesPerMinute: (rowers[0].strokes + rowers[1].strokes) / 2 / (rowed / 60),
            missedGates: misses,
            bumps,
          },
        );
      });
    },
    report: () => ({ crews: runsBySide.map(summarise) }),
  };
}
