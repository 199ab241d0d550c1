import { expect, test } from "vitest";
import { createTally } from "../../rules/tally.ts";
import { Practice } from "./practice.ts";

/** The figures for a goal against seat 0, after one last touch of a puck that was going this way. */
function reportOn(heading, lastTouch) {
  const tally = createTally();
  const { state } = new Practice({ y: -0.5, ...heading });
  tally.watch(state);
  tally.watch(Object.assign(state, lastTouch, { touches: 1, clock: 1 }));
  tally.watch(Object.assign(state, { phase: "goal", holder: 0, clock: 0 }));
  return tally.report();
}

test.each([
  ["an opponent's shot", { vx: 1 }, { touch: "shot", toucher: 1 }, [0, 0, 0]],
  ["an own goal", { vx: 1 }, { touch: "shot", toucher: 0 }, [1, 0, 0]],
  ["a failed save", { vy: -2 }, { touch: "block", toucher: 0 }, [0, 1, 0]],
  ["an idle mallet's own goal", { vx: 1 }, { touch: "nudge", toucher: 0 }, [1, 0, 1]],
])("%s is counted as one", (_, heading, lastTouch, shares) => {
  const { ownGoalShare, failedSaveShare, idleMalletGoalShare } = reportOn(heading, lastTouch);
  expect([ownGoalShare, failedSaveShare, idleMalletGoalShare]).toEqual(shares);
});
