/** A bot's hands: it plans once for each flight of the ball, and then carries the plan out. */

import { type Bot, type BotSeat, TICK, ticksIn } from "fieldhouse/rules";
import { type Court, courtOf } from "./court.ts";
import type { Input } from "./input.ts";
import { runningSpeed } from "./players.ts";
import type { Player, State } from "./state.ts";
import { type Plan, planRally, planServe, SKILLS } from "./tactics.ts";
import type { Tuning } from "./tuning.ts";

/** It sets off for a spot that is further than this, in m, and lets a smaller error be. */
const NEAR_ENOUGH = 0.25;
/** How long it goes on steering after a press of swing. */
const STEER_TICKS = ticksIn(0.4);

/** Where a player will come to rest, once the moves that are on their way have acted. */
function restingPlace({ x, vx }: Player, moves: number[], court: Court): number {
  for (const move of moves) {
    vx = runningSpeed(vx, move, court);
    x += vx * TICK;
  }
  return x + vx * Math.abs(vx) / (2 * court.grip);
}

export function createBot(bot: BotSeat): Bot<State, Input, Tuning> {
  const { reactionTicks } = SKILLS[bot.level];
  const moves: number[] = Array(reactionTicks).fill(0);
  let input: Input = { move: 0, jump: false, swing: false, aimX: 0, aimY: 0 };
  let plan: Plan | null = null;
  let planned = { phase: "", knocks: 0 };
  let steerUntil = 0;

  function think(state: State, now: number, court: Court): Plan | null {
    const { phase, ball } = state;
    if (phase === planned.phase && ball.knocks === planned.knocks) return plan;
    // A bounce off a wall was foreseen.
    const foreseen = phase === planned.phase && ball.last === "wall";
    planned = { phase, knocks: ball.knocks };
    if (foreseen) return plan;
    if (phase === "serve") return planServe(bot, state, now, court);
    return phase === "rally" ? planRally(bot, state, now, court) : null;
  }

  function run(player: Player, court: Court): number {
    if (!plan) return 0;
    const gap = plan.x - restingPlace(player, moves, court);
    return Math.abs(gap) > NEAR_ENOUGH || gap * input.move > 0.05 ? Math.sign(gap) : 0;
  }

  return {
    reactionTicks,
    decide({ tick, state, tuning }) {
      const court = courtOf(bot.setup, tuning);
      const acting = tick + reactionTicks;
      plan = think(state, tick, court);
      const move = run(state.players[bot.seat], court);
      moves.shift();
      moves.push(move);

      const jump = plan !== null && acting >= plan.jumpAt;
      const swing = plan !== null && acting >= plan.swingAt && acting >= steerUntil;
      if (jump) plan!.jumpAt = Infinity;
      if (swing) {
        plan!.swingAt = Infinity;
        steerUntil = acting + STEER_TICKS;
      }
      // Swing is held while it steers, which saves a change of input.
      const steering = acting < steerUntil - 1;
      if (move === input.move && jump === input.jump && steering === input.swing) return null;
      const aim = swing ? plan!.aim : { x: input.aimX, y: input.aimY };
      return input = { move, jump, swing: steering, aimX: aim.x, aimY: aim.y };
    },
  };
}
