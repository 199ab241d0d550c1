/**
 * A bot has the one button. It pictures the table a reaction time from now, as if its opponent
 * neither pressed nor let go in between, and asks what a press would do then.
 */

import {
  below,
  between,
  type Bot,
  type BotLevel,
  type BotSeat,
  chance,
  TICK,
  ticksIn,
} from "fieldhouse/rules";
import type { Input } from "../card.ts";
import { forecastPath, forecastShot, type ShotForecast } from "./forecast.ts";
import { move } from "./motion.ts";
import { letGo, startShot } from "./shot.ts";
import { isShooting, type State } from "./state.ts";
import { facing } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** Times are in s. */
interface Skill {
  reaction: number;
  /** A press is up to this early or late. */
  timingError: number;
  /** The longest that it waits for a shot on goal, before it takes any shot. */
  patience: number;
  /** The chance that a shot catches it napping. */
  lapses: number;
  /** How long it leaves the puck alone at the start of a match, for a newcomer to look around. */
  grace: number;
}

const SKILLS: Record<BotLevel, Skill> = {
  easy: { reaction: 0.37, timingError: 0.13, patience: 1, lapses: 0.35, grace: 3 },
  normal: { reaction: 0.2, timingError: 0.083, patience: 2.5, lapses: 0.08, grace: 0 },
  hard: { reaction: 0.17, timingError: 0.017, patience: 3, lapses: 0.03, grace: 0 },
};

const THINK_EVERY_TICKS = 3;
const LAPSE_TICKS = ticksIn(0.4);
/** It holds the button this much longer than the run should take. */
const FOLLOW_THROUGH_TICKS = ticksIn(0.1);
/** Out of patience, it looks this much longer, in s, for a shot that at least goes forward. */
const LAST_LOOK_SECONDS = 0.5;

const HELD: Input = { shoot: true };
const RELEASED: Input = { shoot: false };

/** Most of a bot's cost is in picturing, which a puck that is safely far off does not need. */
function mayNeedToAct({ phase, puck, mallets }: State, seat: number): boolean {
  const leaving = puck.y * facing(seat) > 0 && puck.vy * facing(seat) >= 0;
  return phase === "play" && (!leaving || isShooting(mallets[1 - seat]));
}

export function createBot({ level, seat, random }: BotSeat): Bot<State, Input, Tuning> {
  const skill = SKILLS[level];
  const reactionTicks = ticksIn(skill.reaction);
  const errorTicks = ticksIn(skill.timingError);
  let pressAt = -Infinity;
  let releaseAt = -Infinity;
  let wakeAt = ticksIn(skill.grace);
  let seenTouches = -1;
  let patience = 0;

  /** Null if there will have been a goal by then. */
  function picture(now: number, state: State, tuning: Tuning): State | null {
    const [first, second] = state.mallets;
    const future = { ...state, puck: { ...state.puck }, mallets: [{ ...first }, { ...second }] };
    // Counted as the bot counts, what it decided a reaction time ago is only now taking effect.
    for (let tick = now - reactionTicks; tick < now + errorTicks; tick++) {
      if (tick === pressAt) startShot(future, seat, tuning);
      if (tick === releaseAt) letGo(future.mallets[seat], tuning);
      if (move(future, tuning)) return null;
    }
    return future;
  }

  function isWorthTaking(shot: ShotForecast, future: State, tuning: Tuning): boolean {
    const { goalOf } = forecastPath(shot.puck, tuning);
    if (goalOf !== null) return goalOf !== seat;
    const isSave = forecastPath(future.puck, tuning).goalOf === seat;
    const waited = future.holder === seat ? future.clock * TICK : 0;
    const goesForward = shot.puck.vy * facing(seat) > Math.abs(shot.puck.vx) / 2;
    return isSave || waited > patience + (goesForward ? 0 : LAST_LOOK_SECONDS);
  }

  function think(tick: number, state: State, tuning: Tuning): void {
    const future = picture(tick, state, tuning);
    if (!future) return;
    if (future.touches > seenTouches) {
      seenTouches = future.touches;
      patience = between(random, skill.patience / 2, skill.patience);
      if (future.toucher !== seat && chance(random, skill.lapses)) wakeAt = tick + LAPSE_TICKS;
    }
    const shot = tick >= wakeAt && forecastShot(future, seat, tuning);
    if (!shot || !isWorthTaking(shot, future, tuning)) return;
    pressAt = tick + below(random, 2 * errorTicks + 1);
    wakeAt = releaseAt = pressAt + ticksIn(shot.seconds) + FOLLOW_THROUGH_TICKS;
  }

  return {
    reactionTicks,
    decide({ tick, state, tuning }) {
      const due = tick > wakeAt && tick % THINK_EVERY_TICKS === 0;
      if (due && mayNeedToAct(state, seat)) think(tick, state, tuning);
      return tick >= pressAt && tick < releaseAt ? HELD : RELEASED;
    },
  };
}
