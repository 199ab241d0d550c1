import { median, type Tally, TICK } from "fieldhouse/rules";
import { type Act, isOver, type State } from "./state.ts";

/** Every figure is by side. */
export function createTally(): Tally<State> {
  const runs: Act[][] = [];
  const medians = (figure: (act: Act) => number) =>
    runs.map((acts) => Math.round(median(acts.map(figure))));
  const counts = (test: (act: Act) => boolean) => runs.map((acts) => acts.filter(test).length);
  return {
    finish({ acts }) {
      acts.forEach((act, side) => (runs[side] ??= []).push(act));
    },
    report: () => ({
      medianRunSeconds: medians((act) => act.endTick * TICK),
      medianScore: medians((act) => act.score),
      medianDances: medians((act) => act.counts.dances),
      medianArrows: medians((act) => act.dance.matched),
      medianWrongSwipes: medians((act) => act.counts.misses),
      medianPickups: medians((act) => act.counts.pickups),
      medianKnocks: medians((act) => act.counts.knocks),
      runsEnded: counts(isOver),
      runsEndedByCurtain: counts((act) => act.performer.phase === "bowing"),
    }),
  };
}
