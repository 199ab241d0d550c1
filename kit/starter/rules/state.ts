import {
  flag,
  int,
  knob,
  list,
  real,
  smooth,
  struct,
  type TuningOf,
  type ValueOf,
} from "fieldhouse/rules";

/** In m and m/s, from the raft's centre. */
const wrestler = struct({
  x: smooth(1),
  y: smooth(1),
  vx: real(),
  vy: real(),
  /** Ticks until the next barge. */
  winded: int(),
  /** Ticks since going over the edge, or 0. */
  fallen: int(),
  wins: int(),
  /** Counters, which sounds and effects follow. */
  barges: int(),
  bumps: int(),
});

/** Nothing outside the state may affect a later tick. */
export const layout = struct({
  /** One for each seat. A list keeps the length that it starts with. */
  wrestlers: list(wrestler),
  /** The raft's, in m. */
  radius: smooth(1),
  /** Ticks until the next bout; 0 during one. */
  pause: int(),
  /** The seat that won the last bout. */
  winner: int(),
  over: flag(),
});

/** The host can change these during play, in the tuning panel. */
export const tuning = {
  boutsToWin: { ...knob(3, 1, 9, "bouts", "The score that wins"), whole: true },
  pace: knob(3, 1, 6, "m/s", "How fast a wrestler runs"),
  barge: knob(6, 2, 12, "m/s", "How hard a barge is"),
  grip: knob(2.4, 0.5, 8, "/s", "How quickly a slide stops"),
  shrink: knob(0.14, 0.05, 1, "m/s", "How fast the raft shrinks"),
};

export type Wrestler = ValueOf<typeof wrestler>;
export type State = ValueOf<typeof layout>;
export type Tuning = TuningOf<typeof tuning>;
