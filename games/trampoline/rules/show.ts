/** The whole match: every act, the waves that they share, and the curtain. */

import {
  below,
  createRandom,
  type Outcome,
  type Random,
  rankByScore,
  type Setup,
  ticksIn,
} from "fieldhouse/rules";
import { createAct, endAct, stepAct } from "./act.ts";
import { dealArrows } from "./dance.ts";
import { placeProps, startWave, waveTicks } from "./props.ts";
import { boresCrowd } from "./score.ts";
import { isOver, type Secret, type ShowTick, type State } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** Even a faultless run ends. */
export const SHOW_SECONDS = 480;
/** Once the last one in the air is ahead, or is only stalling, the others wait only this long. */
export const ENCORE_TICKS = ticksIn(10);
const APPLAUSE_TICKS = ticksIn(1.6);

export function createShow(
  setup: Setup,
  tuning: Tuning,
  random: Random,
): { state: State; secret: Secret } {
  const arrowSeed = below(random, Number.MAX_SAFE_INTEGER);
  const arrows = setup.sides.map(() => createRandom(arrowSeed));
  const acts = setup.sides.map(() => createAct(tuning));
  acts.forEach((act, side) => dealArrows(act, arrows[side]));
  const curtainTick = ticksIn(SHOW_SECONDS);
  return {
    state: { acts, props: placeProps(random), waveTick: 0, curtainTick, overTicks: 0 },
    secret: { waves: random, arrows },
  };
}

/** Whether one of several is left, and has already won or has stopped scoring. */
function isDecided({ acts }: State, tuning: Tuning): boolean {
  const last = acts.find((act) => !isOver(act));
  if (acts.length === 1 || !last) return false;
  const stalling = boresCrowd(last, tuning);
  return acts.every((act) => act === last || (isOver(act) && (stalling || act.score < last.score)));
}

export function stepShow(state: State, tick: ShowTick): void {
  if (state.acts.every(isOver)) {
    state.overTicks++;
    return;
  }
  if (tick.number - state.waveTick >= waveTicks(tick.tuning)) startWave(state, tick);
  for (let side = 0; side < state.acts.length; side++) stepAct(state, side, tick);

  if (isDecided(state, tick.tuning)) {
    state.curtainTick = Math.min(state.curtainTick, tick.number + ENCORE_TICKS);
  }
  if (tick.number < state.curtainTick) return;
  for (const act of state.acts) if (!isOver(act)) endAct(act, "bowing", tick);
}

export function outcomeOf(state: State): Outcome | null {
  if (state.overTicks < APPLAUSE_TICKS) return null;
  return rankByScore(state.acts.map((act) => act.score), "points");
}
