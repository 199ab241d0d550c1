import { flag, int, oneOf, real, struct, type ValueOf } from "fieldhouse/rules";
import { PLAYS } from "./library.ts";

const hitLayout = struct({
  /** Off the bat, in m/s. */
  speed: real(),
  /** Radians above the horizontal. */
  launch: real(),
  /** Radians from centre field toward first base. Beyond ±45° is foul. */
  spray: real(),
  /** The height at which it was struck, in metres. */
  height: real(),
  bunt: flag(),
});

/** The tuning as it stood at contact. A play keeps to it, so a knob turned in flight breaks none. */
const physicsLayout = struct({
  gravity: real(),
  air: real(),
  runSpeed: real(),
  fieldSpeed: real(),
  throwSpeed: real(),
});

/** All that the state holds of a play. Its commands follow from this and the scorebook. */
export const playLayout = struct({
  /** How many times the bat has met the ball. */
  count: int(),
  /** `playNamed` gives the play. */
  name: oneOf(...PLAYS.map(({ name }) => name)),
  hit: hitLayout,
  physics: physicsLayout,
  /** The next command in the queue, and ticks since contact. */
  place: int(),
  clock: int(),
});

export type Hit = ValueOf<typeof hitLayout>;
export type Physics = ValueOf<typeof physicsLayout>;
export type PlayState = ValueOf<typeof playLayout>;
