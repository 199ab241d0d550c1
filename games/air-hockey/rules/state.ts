/**
 * Positions are in m from the centre spot, and velocities in m/s. Seat 0 defends the end at −y and
 * has +x on its right.
 */

import { angle, int, list, oneOf, real, smooth, struct, type ValueOf } from "fieldhouse/rules";

/** Further than a puck slides in a tick, and shorter than a serve moves it. */
const PUCK_JUMP = 0.3;

const puck = struct({ x: smooth(PUCK_JUMP), y: smooth(PUCK_JUMP), vx: real(), vy: real() });

const mallet = struct({
  x: smooth(Infinity),
  y: smooth(Infinity),
  vx: real(),
  vy: real(),
  /** Which tick of its shot the mallet is on, from 1; 0 while it is idle. */
  shotTicks: int(),
  /** The share of the full speed at which it shoots. It is below 1 only just after a release. */
  vigour: real(),
  goals: int(),
});

export const stateLayout = struct({
  puck,
  /** By seat. */
  mallets: list(mallet),
  /** The phase of both mallets' swing. */
  swing: angle(),
  /** A turnover is the short break after the puck has stayed too long on one side. */
  phase: oneOf("play", "goal", "turnover", "over"),
  /** In play, the seat whose half the puck is in. In a break, the seat that is served next. */
  holder: int(),
  /** Ticks since `phase` or `holder` changed. */
  clock: int(),
  /** How often the puck has met a rail or a post, and a mallet. */
  rebounds: int(),
  touches: int(),
  /** The last touch since the serve. An idle mallet blocks, or nudges if it moved into the puck. */
  touch: oneOf("none", "shot", "block", "nudge"),
  toucher: int(),
});

export type State = ValueOf<typeof stateLayout>;
export type Puck = ValueOf<typeof puck>;
export type Mallet = ValueOf<typeof mallet>;

export function isShooting(mallet: Mallet): boolean {
  return mallet.shotTicks > 0;
}

export function totalGoals({ mallets }: State): number {
  return mallets[0].goals + mallets[1].goals;
}
