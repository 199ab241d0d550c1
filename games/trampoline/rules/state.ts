import {
  angle,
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

/** Further than anything moves in a tick, in m. */
const CUT = 3;

const flightLayout = struct({
  /** A wrong swipe is a stumble; `fallen` is on the floor, and `bowing` has outlasted the show. */
  phase: oneOf("flying", "sinking", "dancing", "stumbling", "fallen", "bowing"),
  x: smooth(CUT),
  y: smooth(CUT),
  vx: real(),
  vy: real(),
  angle: angle(),
  spin: real(),
  /** What every speed is multiplied by. It rises through the run, a step at each landing. */
  pace: real(),
});

const bedLayout = struct({
  x: smooth(CUT),
  /** Where the player wants it, and how fast keys are moving that, in m/s. */
  target: real(),
  drive: real(),
  width: real(),
  /** The tick on which a collected spring wears off. */
  wideUntil: int(),
  /** From 0 to 1. */
  charge: real(),
  /** The ticks, counting this one, on which a landing will use the charge. */
  window: int(),
});

const danceLayout = struct({
  /** A ring of directions: the run's nth arrow is at n modulo its length. */
  arrows: list(int()),
  dealt: int(),
  matched: int(),
  /** The last arrow that was matched, and when. */
  pose: int(),
  matchTick: int(),
  /** How many landings there have been since. */
  landingsSince: int(),
  /** `matched` as this dance began. */
  first: int(),
});

/** Sounds, effects and figures follow these. */
const countsLayout = struct({
  landings: int(),
  launches: int(),
  releases: int(),
  walls: int(),
  dances: int(),
  misses: int(),
  pickups: int(),
  knocks: int(),
  cheers: int(),
});

/** All that is in one side's lane. */
const actLayout = struct({
  performer: flightLayout,
  bed: bedLayout,
  dance: danceLayout,
  counts: countsLayout,
  score: int(),
  /** The multiplier follows from this. */
  streak: int(),
  /** One bit for each of the props that is in this lane. */
  props: int(),
  /** The last landing: its tick, and the charge that it used. */
  landTick: int(),
  power: real(),
  /** The last thing worth a word on screen. */
  call: oneOf("none", "launch", "fullLaunch", "early", "late", "wrong", "star", "spring", "knock"),
  callTick: int(),
  endTick: int(),
});

export const stateLayout = struct({
  /** By side. */
  acts: list(actLayout),
  /** Where this wave's props hang, the same in every lane, and when it was dealt. */
  props: list(struct({ x: real(), y: real() })),
  waveTick: int(),
  /** When anyone who is still in the air takes a bow. */
  curtainTick: int(),
  /** How long every run has been over. */
  overTicks: int(),
});

/** Each side has its own copy of one arrow generator, so nobody's draws disturb another's. */
export const secretLayout = struct({ waves: randomLayout, arrows: list(randomLayout) });

export type Performer = ValueOf<typeof flightLayout>;
export type Bed = ValueOf<typeof bedLayout>;
export type Dance = ValueOf<typeof danceLayout>;
export type Act = ValueOf<typeof actLayout>;
export type State = ValueOf<typeof stateLayout>;
export type Secret = ValueOf<typeof secretLayout>;
export type ShowTick = Tick<Secret, Input, Tuning>;

export function isOver({ performer: { phase } }: Act): boolean {
  return phase === "fallen" || phase === "bowing";
}

export function makeCall(act: Act, call: Act["call"], tick: ShowTick): void {
  act.call = call;
  act.callTick = tick.number;
}
