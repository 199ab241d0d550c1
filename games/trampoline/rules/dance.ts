/** The dance above the set height, and the arrows for it. */

import { below, type Random, ticksIn } from "fieldhouse/rules";
import { type DirectionName, DIRECTIONS } from "./directions.ts";
import { award } from "./score.ts";
import { type Act, type Dance, makeCall, type ShowTick } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** How many arrows are public at most, and how few are left when more are dealt. */
export const QUEUE_LENGTH = 10;
const DEAL_AT = 6;
/**
 * A swipe this soon after a match is a stutter, and is ignored. So an arrow is public for at least
 * `DEAL_AT` of these before it can be first.
 */
export const POSE_TICKS = ticksIn(0.1);

export const ARROW_UNLOCKS: readonly { score: number; names: readonly DirectionName[] }[] = [
  { score: 0, names: ["up", "down"] },
  { score: 150, names: ["left", "right"] },
  { score: 1200, names: ["up-left", "up-right"] },
  { score: 3500, names: ["down-left", "down-right"] },
];

/** The direction of the arrow that is `place`th in the queue, from 0. */
export function arrowAt({ arrows, matched }: Dance, place: number): number {
  return arrows[(matched + place) % QUEUE_LENGTH];
}

/** Fills the queue. Each arrow takes one draw, so equal scores on one seed get equal arrows. */
export function dealArrows({ dance, score }: Act, random: Random): void {
  const names = ARROW_UNLOCKS.flatMap((unlock) => score >= unlock.score ? unlock.names : []);
  for (; dance.dealt < dance.matched + QUEUE_LENGTH; dance.dealt++) {
    const name = names[below(random, names.length)];
    dance.arrows[dance.dealt % QUEUE_LENGTH] = DIRECTIONS.indexOf(name);
  }
}

export function startDance({ performer, bed, dance, counts }: Act, tuning: Tuning): void {
  performer.phase = "dancing";
  // Barely clearing the line would give a dance too short to see, let alone to join.
  performer.vy = Math.max(performer.vy, tuning.danceLift * performer.pace);
  bed.charge = bed.window = 0;
  dance.first = dance.matched;
  counts.dances++;
}

function stumble(act: Act, tick: ShowTick): void {
  act.performer.phase = "stumbling";
  act.performer.vy = Math.min(act.performer.vy, 0);
  act.streak = 0;
  act.counts.misses++;
  makeCall(act, "wrong", tick);
}

export function judgeSwipe(act: Act, side: number, direction: number, tick: ShowTick): void {
  const { dance } = act;
  // Only a client that has been cut off for seconds runs out of arrows.
  if (dance.matched === dance.dealt || tick.number - dance.matchTick < POSE_TICKS) return;
  if (direction !== arrowAt(dance, 0)) return stumble(act, tick);

  dance.matched++;
  dance.pose = direction;
  dance.matchTick = tick.number;
  dance.landingsSince = 0;
  award(act, "arrow", tick.tuning);
  if (dance.dealt - dance.matched > DEAL_AT) return;
  const secret = tick.openSecret();
  if (secret) dealArrows(act, secret.arrows[side]);
}
