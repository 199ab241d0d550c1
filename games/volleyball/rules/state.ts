/** Metres and seconds. The net stands at x = 0, the floor is y = 0, and side 0 is on the left. */

import {
  flag,
  int,
  list,
  oneOf,
  randomLayout,
  real,
  smooth,
  struct,
  type Tick,
  type ValueOf,
} from "fieldhouse/rules";
import type { Input } from "./input.ts";
import type { Tuning } from "./tuning.ts";

/** Of a body's centre. */
const motion = { x: smooth(2), y: smooth(2), vx: real(), vy: real() };

const player = struct({
  ...motion,
  /** On the floor, a teammate or a barrel. */
  standing: flag(),
  /** Ticks for which a press of jump still counts, should the player land. */
  jumpWish: int(),
  swing: oneOf("rest", "windUp", "sweep", "recover"),
  /** Ticks spent winding up, left of the recovery, or at rest left until `misses` are forgotten. */
  swingTicks: int(),
  /** Swings at nothing, each straight after the last. Each takes longer to recover from. */
  misses: int(),
  overhand: flag(),
  /** Whether this swing has met the ball. */
  connected: flag(),
  /** The stick's direction from the shoulder, in radians: 0 is toward the net and π/2 is up. */
  stick: smooth(Infinity),
  jumps: int(),
  swings: int(),
  hits: int(),
});

const ball = struct({
  ...motion,
  /** What last changed its course. */
  last: oneOf("serve", "lob", "dig", "set", "smash", "head", "net", "wall", "prop", "floor"),
  /** Counts those changes. */
  knocks: int(),
  /** How cleanly the last stick met it, from 0 to 1. */
  sweetness: real(),
  /** The seat that touched it last. */
  toucher: int(),
  /** Touches, and ticks, since it last crossed the net. */
  touches: int(),
  stay: int(),
  /** Ticks for which it passes through the side that has just hit it. */
  grace: int(),
  /** Ticks for which it hangs still, to give a smash its weight. */
  freeze: int(),
});

export const stateLayout = struct({
  phase: oneOf("serve", "rally", "point", "over"),
  phaseTicks: int(),
  scores: list(int()),
  /** The side that won the last point. */
  scorer: int(),
  /** How it was won. */
  call: oneOf("point", "ace", "smash", "burn"),
  /** The seat that serves. */
  server: int(),
  /** How often the ball has crossed the net in this rally. */
  crossings: int(),
  /** The ball's acceleration to the right, in m/s². */
  wind: real(),
  ball,
  players: list(player),
  barrels: list(struct(motion)),
});

export const secretLayout = struct({ random: randomLayout });

export type State = ValueOf<typeof stateLayout>;
export type Secret = ValueOf<typeof secretLayout>;
export type Player = ValueOf<typeof player>;
export type Ball = ValueOf<typeof ball>;
export type VolleyTick = Tick<Secret, Input, Tuning>;
