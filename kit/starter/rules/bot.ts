import { type Bot, type BotSeat, chance, length, TICK, ticksIn } from "fieldhouse/rules";
import type { Input } from "../card.ts";
import { toRival } from "./bout.ts";
import type { State, Tuning } from "./state.ts";

/**
 * Its reaction time in s, how much it minds the edge, from how far it barges in m, and how likely
 * it is to take a chance to.
 */
const LEVELS = {
  easy: { reaction: 0.5, caution: 0.9, reach: 3, zeal: 0.04 },
  normal: { reaction: 0.3, caution: 1.3, reach: 2.2, zeal: 0.2 },
  hard: { reaction: 0.18, caution: 1.8, reach: 1.8, zeal: 0.4 },
};
const DECISIONS_PER_SECOND = 10;

/** A bot sees what a player sees, and what it decides acts a reaction time later. */
export function bot({ level, seat, random }: BotSeat): Bot<State, Input, Tuning> {
  const { reaction, caution, reach, zeal } = LEVELS[level];
  return {
    reactionTicks: ticksIn(reaction),
    decide({ state }) {
      if (!chance(random, DECISIONS_PER_SECOND * TICK)) return null;
      const own = state.wrestlers[seat];
      const rival = toRival(state, own);
      if (!rival) return { x: 0, y: 0, barge: false };
      // It closes in, but the nearer it is sliding to the edge, the harder it pulls back.
      const [x, y] = [own.x + own.vx * reaction, own.y + own.vy * reaction];
      const pull = caution * length(x, y) / Math.max(1, state.radius * state.radius);
      const barge = own.winded === 0 && rival.gap < reach && chance(random, zeal);
      return { x: rival.x - pull * x, y: rival.y - pull * y, barge };
    },
  };
}
