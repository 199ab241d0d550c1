/**
 * A scripted person in their first matches. They share nothing with the bots and never aim: they
 * press when the puck seems about to be on their side, and hold until it has been hit.
 */

import { below, type Bot, type Random, ticksIn } from "fieldhouse/rules";
import type { Input } from "../../card.ts";
import type { State } from "../../rules/state.ts";
import { facing } from "../../rules/table.ts";
import type { Tuning } from "../../rules/tuning.ts";

const REACTION_SECONDS = 0.25;
const ERROR_TICKS = ticksIn(0.05);
const HOLD_TICKS = ticksIn(0.45);
const REST_TICKS = ticksIn(0.1);
/** They judge where the puck will be this much later, in s, as if it never slowed or rebounded. */
const LOOK_AHEAD_SECONDS = 0.4;

/** A press acts 250 ms after the sight that prompted it, give or take up to 50 ms. */
export function createNewcomer(seat: number, random: Random): Bot<State, Input, Tuning> {
  let pressAt = -Infinity;
  return {
    reactionTicks: ticksIn(REACTION_SECONDS) - ERROR_TICKS,
    decide({ tick, state: { puck, phase } }) {
      const ready = phase === "play" && tick > pressAt + HOLD_TICKS + REST_TICKS;
      if (ready && (puck.y + puck.vy * LOOK_AHEAD_SECONDS) * facing(seat) < 0) {
        pressAt = tick + below(random, 2 * ERROR_TICKS + 1);
      }
      return { shoot: tick >= pressAt && tick < pressAt + HOLD_TICKS };
    },
  };
}
