import { angle, int, list, oneOf, real, smooth, struct, type ValueOf } from "fieldhouse/rules";

/** A move of more than this many metres at once is a tow, and is shown as a cut. */
const JUMP = 3;

/** What boats and logs share. Metres and seconds, seen from above; angle 0 points along x. */
const afloat = {
  x: smooth(JUMP),
  y: smooth(JUMP),
  angle: angle(),
  vx: real(),
  vy: real(),
  spin: real(),
  /** How far down the river's centre line it is. */
  along: real(),
};

const rower = struct({
  phase: oneOf("rest", "dive", "pull", "release"),
  /** The last accepted stick vector. */
  x: real(),
  y: real(),
  /** The area swept in this stroke, or the last one. Negative is backing water. */
  swept: real(),
  /** What that area has given the boat, in N·s. */
  impulse: real(),
  /** From 0 to 1. */
  stamina: real(),
  strokes: int(),
  /** The tick of the catch: when the last stroke began to pull. */
  caughtAt: int(),
  /** The ticks between its last two catches. */
  period: int(),
  /** How many vectors this stroke has accepted. In practice, `trail` is a ring of the latest. */
  accepted: int(),
  trail: list(struct({ x: real(), y: real() })),
});

const boat = struct({
  ...afloat,
  rowers: list(rower),
  /** How well the crew has been keeping time, from 0 to 1. */
  swing: real(),
  /** How many gates are behind it, and how many of those it missed. */
  gates: int(),
  misses: int(),
  penaltyMs: int(),
  /** With penalties; 0 until the boat finishes. */
  finishMs: int(),
  /** The tick of its last gate, tow or finish, and which that was. */
  callAt: int(),
  call: oneOf("none", "gate", "miss", "tow", "finish"),
  /** The furthest whole metre it has reached, when, and the crew's stroke count by then. */
  headway: struct({ metre: int(), tick: int(), strokes: int() }),
  bumps: int(),
});

export const state = struct({
  boats: list(boat),
  logs: list(struct(afloat)),
  /** Ticks until the match ends. Each finish brings the end nearer. */
  ticksLeft: int(),
  /** Metres travelled in practice. */
  distance: real(),
});

export type State = ValueOf<typeof state>;
export type Boat = ValueOf<typeof boat>;
export type Rower = ValueOf<typeof rower>;
export type Afloat = State["logs"][number];
