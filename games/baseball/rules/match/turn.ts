/** What the parts of `step` share. */

import type { Tick } from "fieldhouse/rules";
import type { Input } from "../input.ts";
import type { Phase, Secret, State } from "../state.ts";
import type { Tuning } from "../tuning.ts";

export type Turn = Tick<Secret, Input, Tuning>;

export function enter(state: State, phase: Phase): void {
  state.phase = phase;
  state.timer = 0;
}

/** Whether a seat has flicked on this tick. There is one seat a side, so a side is a seat. */
export function hasFlicked(turn: Turn, side: number): boolean {
  const { flick } = turn.inputs[side];
  return flick !== 0 && flick !== turn.previous[side].flick;
}
