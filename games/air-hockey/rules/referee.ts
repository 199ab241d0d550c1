/** Goals, serves, the limit on holding the puck, and the end of the match. */

import { length, sin, TICK, ticksIn } from "fieldhouse/rules";
import { endShot } from "./shot.ts";
import type { State } from "./state.ts";
import { facing, GOAL_LINE, seatAt } from "./table.ts";
import type { Tuning } from "./tuning.ts";

const GOAL_BREAK_TICKS = ticksIn(1.5);
const TURNOVER_BREAK_TICKS = ticksIn(0.9);
/** The puck is served this far from the centre line, and up to this far off the middle, in m. */
const SERVE_DEPTH = 0.3;
const SERVE_SPREAD = 0.22;

function enter(state: State, phase: State["phase"], holder: number): void {
  state.phase = phase;
  state.holder = holder;
  state.clock = 0;
  state.mallets.forEach(endShot);
}

/** The spot follows from the swing, so that serves vary with no secret to draw them from. */
export function serve(state: State, seat: number, tuning: Tuning): void {
  const { puck } = state;
  const mallet = state.mallets[seat];
  puck.x = SERVE_SPREAD * sin(3 * state.swing);
  puck.y = -SERVE_DEPTH * facing(seat);
  puck.vx = puck.vy = 0;
  if (length(puck.x - mallet.x, puck.y - mallet.y) < tuning.malletRadius + tuning.puckRadius) {
    puck.x = mallet.x > 0 ? -SERVE_SPREAD : SERVE_SPREAD;
  }
  state.touch = "none";
  enter(state, "play", seat);
}

export function awardGoal(state: State): void {
  const conceder = seatAt(state.puck.y);
  state.mallets[1 - conceder].goals++;
  enter(state, "goal", conceder);
}

export function hasWinner({ mallets }: State, tuning: Tuning): boolean {
  const [first, second] = [mallets[0].goals, mallets[1].goals];
  // The host may lower the target in play, and a level score must not end the match then.
  return first !== second && Math.max(first, second) >= tuning.goalsToWin;
}

/** Runs the clock for one tick, and makes any call that is due. */
export function keepTime(state: State, tuning: Tuning): void {
  state.clock++;
  switch (state.phase) {
    case "play":
      if (seatAt(state.puck.y) !== state.holder) {
        state.holder = 1 - state.holder;
        state.clock = 0;
      } else if (state.clock >= ticksIn(tuning.sideSeconds)) {
        enter(state, "turnover", 1 - state.holder);
      }
      break;
    case "goal":
      if (state.clock < GOAL_BREAK_TICKS) break;
      if (hasWinner(state, tuning)) enter(state, "over", state.holder);
      else serve(state, state.holder, tuning);
      break;
    case "turnover":
      if (state.clock >= TURNOVER_BREAK_TICKS) serve(state, state.holder, tuning);
      break;
    case "over":
      break;
  }
}

/** A mallet that shoves the puck clear of itself can move it a little faster than it slides. */
const SHOVE_TICKS = 2;

/** How many ticks must pass before any call can be made. */
export function ticksWithoutCall({ phase, clock, puck }: State, tuning: Tuning): number {
  switch (phase) {
    case "play": {
      const fastest = Math.max(tuning.puckTopSpeed, length(puck.vx, puck.vy));
      const toGoal = (GOAL_LINE - Math.abs(puck.y)) / (fastest * TICK) - SHOVE_TICKS;
      return Math.floor(Math.min(toGoal, ticksIn(tuning.sideSeconds) - clock - 1));
    }
    case "goal":
      return GOAL_BREAK_TICKS - clock - 1;
    case "turnover":
      return TURNOVER_BREAK_TICKS - clock - 1;
    case "over":
      return 0;
  }
}
