/**
 * A bot has the one button. It pictures the table a reaction time from now, as if nobody else
 * pressed, and asks what a press would do then.
 */

import type { Bot, BotLevel, BotSeat } from "../../sim/game.ts";
import { length } from "../../sim/maths.ts";
import { below, between, chance } from "../../sim/random.ts";
import { TICK, ticksIn } from "../../sim/time.ts";
import type { Input } from "./card.ts";
import { forecastPath, forecastShot, type ShotForecast } from "./forecast.ts";
import { move } from "./motion.ts";
import type { State } from "./state.ts";
import { facing } from "./table.ts";
import type { Tuning } from "./tuning.ts";

export interface Skill {
  /** In s. */
  reaction: number;
  /** A press is up to this early or late, in s. */
  timingError: number;
  /** How long it waits for a shot on goal before it takes any shot, at most, in s. */
  patience: number;
  /** The chance that it notices in time that the puck is coming at its goal. */
  alertness: number;
}

export const SKILLS: Record<BotLevel, Skill> = {
  easy: { reaction: 0.4, timingError: 0.1, patience: 1, alertness: 0.5 },
  normal: { reaction: 0.27, timingError: 0.05, patience: 2.5, alertness: 0.9 },
  hard: { reaction: 0.17, timingError: 0.017, patience: 3, alertness: 1 },
};

const THINK_EVERY_TICKS = 3;
/** It holds the button this much longer than the run should take. */
const FOLLOW_THROUGH_TICKS = 8;

function picture(state: State, ticks: number, tuning: Tuning): State | null {
  const [first, second] = state.mallets;
  const future = { ...state, puck: { ...state.puck }, mallets: [{ ...first }, { ...second }] };
  for (let tick = 0; tick < ticks; tick++) if (move(future, tuning)) return null;
  return future;
}

export function createBot({ level, seat, random }: BotSeat): Bot<State, Input, Tuning> {
  const skill = SKILLS[level];
  const reactionTicks = ticksIn(skill.reaction);
  const errorTicks = ticksIn(skill.timingError);
  const way = facing(seat);
  let pressAt = -1;
  let releaseAt = -1;
  let seenTouches = -1;
  let alert = true;
  let patience = 0;

  function isWorthTaking(shot: ShotForecast, future: State, tuning: Tuning): boolean {
    const { goalOf } = forecastPath(shot.puck, tuning);
    if (goalOf === seat) return false;
    if (forecastPath(future.puck, tuning).goalOf === seat) return alert;
    if (!alert && length(future.puck.vx, future.puck.vy) > 1) return false;
    if (goalOf !== null) return true;
    const waited = future.holder === seat ? future.clock * TICK : 0;
    return waited > patience && (shot.puck.vy * way > 0.5 || waited > patience + 0.5);
  }

  return {
    reactionTicks,
    decide({ tick, state, tuning }) {
      if (tick > releaseAt && state.phase === "play" && tick % THINK_EVERY_TICKS === 0) {
        if (state.touches !== seenTouches) {
          seenTouches = state.touches;
          alert = chance(random, skill.alertness);
          patience = between(random, skill.patience / 2, skill.patience);
        }
        const future = picture(state, reactionTicks + errorTicks, tuning);
        const shot = future && forecastShot(future, seat, tuning);
        if (shot && isWorthTaking(shot, future, tuning)) {
          pressAt = tick + below(random, 2 * errorTicks + 1);
          releaseAt = pressAt + ticksIn(shot.seconds) + FOLLOW_THROUGH_TICKS;
        }
      }
      return tick === pressAt ? { shoot: true } : tick === releaseAt ? { shoot: false } : null;
    },
  };
}
