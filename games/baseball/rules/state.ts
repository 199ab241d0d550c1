import {
  flag,
  int,
  list,
  oneOf,
  randomLayout,
  real,
  struct,
  ticksIn,
  type ValueOf,
} from "fieldhouse/rules";
import { pitchLayout } from "./duel/pitch.ts";
import { playLayout } from "./plays/play-state.ts";
import { bookLayout } from "./scorebook/book.ts";
import { actorFields } from "./sequencer/actors.ts";

export const WINDUP_TICKS = ticksIn(0.75);
/** The pitch is made public this long before it leaves the hand. */
export const NOTICE_TICKS = ticksIn(0.3);
/** How long the server waits for a flick that is still on its way. */
export const LATE_FLICK_TICKS = ticksIn(0.3);

const swingLayout = struct({
  /** `pending` has begun but is not yet judged, which only the server can do. */
  kind: oneOf("none", "pending", "miss", "contact"),
  /** Whether the batter is squared to bunt, or did bunt. */
  bunting: flag(),
  /** When the swing began, in ticks from the pitch's release. */
  began: int(),
  /** In seconds; below 0 is early. */
  timing: real(),
});

const callLayout = struct({
  /** Grows with each call. `describeCall` gives the words. */
  count: int(),
  kind: oneOf("none", "ball", "strike", "miss", "walk", "hitBatter", "strikeout", "play"),
  /** The runs that scored on it. */
  runs: int(),
});

export const stateLayout = struct({
  /**
   * `change` comes before each half-inning. Each pitch is `ready`, `windup`, `pitch`, then `play`
   * if the bat met it, and `call`. `over` is the celebration.
   */
  phase: oneOf("change", "ready", "windup", "pitch", "play", "call", "over"),
  /** Ticks since the phase began. The pitch clock is this, in `ready`. */
  timer: int(),
  /** In `ready`: the pitcher has flicked, and waits only for the batter. */
  thrown: flag(),
  /** In `ready`: how many ticks the pitcher has held the button. See `holdQuality`. */
  gathered: int(),
  /** Ticks left of a time-out, the side that called it, and each side's time-outs this half. */
  timeOut: int(),
  timeOutSide: int(),
  timeOutsTaken: list(int()),
  /** Whether `pitch` is the one now being thrown. Until then it is the last one. */
  pitchKnown: flag(),
  pitch: pitchLayout,
  swing: swingLayout,
  play: playLayout,
  call: callLayout,
  /** Home runs and plays that score, which replays mark. */
  highlights: int(),
  /** Batting practice so far. Distances are carry, in metres. */
  practice: struct({ swings: int(), fair: int(), homeRuns: int(), last: real(), longest: real() }),
  book: bookLayout,
  ...actorFields,
});

export const secretLayout = struct({
  random: randomLayout,
  /** The pitch in the pitcher's hand. */
  pitch: pitchLayout,
  /** By side: the type chosen from a menu, as an index into `PITCH_TYPES`, or −1 for none. */
  called: list(int()),
});

export type State = ValueOf<typeof stateLayout>;
export type Secret = ValueOf<typeof secretLayout>;
export type Phase = State["phase"];
