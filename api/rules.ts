/** `fieldhouse/rules`: what a game's card, rules and bots are made of. It runs anywhere. */

// The card, its controls, time, and maths that gives the same bits in every engine.
export * from "./card.ts";

// The contract.
export {
  type Bot,
  BOT_LEVELS,
  type BotLevel,
  type BotSeat,
  type Command,
  type Game,
  type Outcome,
  rankByScore,
  seatsOf,
  type Setup,
  sideCount,
  type Sight,
  type Tally,
  type Tick,
} from "../shared/sim/game.ts";

// State and tuning.
export {
  angle,
  flag,
  int,
  type Layout,
  list,
  oneOf,
  real,
  smooth,
  struct,
  type ValueOf,
} from "../shared/sim/layout.ts";
export { clone, findMisfit, roundToWire } from "../shared/sim/values.ts";
export {
  knob,
  type Preset,
  tuningFrom,
  type TuningOf,
  type TuningTable,
} from "../shared/sim/tuning.ts";

// Chance.
export {
  below,
  between,
  chance,
  createRandom,
  nextShare,
  normal,
  pick,
  type Random,
  randomLayout,
} from "../shared/sim/random.ts";

// Physics: a ball that is swept exactly, and rigid bodies.
export { box, disc, type Point, polygon, type Shape } from "../shared/sim/shapes.ts";
export {
  advance,
  type Mover,
  rebound,
  type Segment,
  sweepCircle,
  sweepSegment,
  type Touch,
} from "../shared/sim/sweep.ts";
export {
  type Body,
  type Contact,
  type Motion,
  type Solid,
  stepBodies,
} from "../shared/sim/bodies.ts";

// Figures and words.
export { mean, median, percentile, ratio, roundTo } from "../shared/sim/maths.ts";
export { formatScore, ordinal, stopwatch } from "../shared/text/score.ts";
export { capitalised, counted } from "../shared/text/words.ts";

// Running a match in this process.
export { createBot } from "../shared/sim/bots.ts";
export { Match } from "../shared/sim/match.ts";
export { type Contest, createBotMatch, simulate } from "../shared/sim/simulate.ts";
export { createWorld, type World } from "../shared/sim/simulation.ts";
