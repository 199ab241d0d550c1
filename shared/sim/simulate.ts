/** Headless matches between bots. */

import { type BotName, createBot } from "./bots.ts";
import { type Options, optionsFrom } from "./card.ts";
import { type Game, type Setup, soleWinner } from "./game.ts";
import { Match, type MatchListener } from "./match.ts";
import { median, roundTo } from "./maths.ts";
import { below, createRandom } from "./random.ts";
import { createWorld, worldChecksum } from "./simulation.ts";
import { TICK, ticksIn } from "./time.ts";
import type { TuningValues } from "./tuning.ts";
import { mix } from "./values.ts";

export interface Contest {
  /** One name a side. */
  bots: readonly BotName[];
  /** Laid over the game's `versus` options. */
  options?: Options;
  /** Seats a side; the game's minimum if left out. */
  perSide?: number;
  tuning?: Partial<TuningValues>;
}

export interface Summary {
  matches: number;
  /** By side. A tie for first place is nobody's win. */
  wins: number[];
  unfinished: number;
  medianSeconds: number;
  checksum: string;
  stats: Record<string, unknown>;
}

function contestSetup(game: Game, contest: Contest): Setup {
  const options = optionsFrom(game.card, { ...game.card.versus, ...contest.options });
  const perSide = contest.perSide ?? game.card.seating(options).perSide.min;
  return { options, sides: contest.bots.flatMap((_, side) => Array(perSide).fill(side)) };
}

/** A match at its first tick, with a bot in every seat. */
export function createBotMatch(
  game: Game,
  contest: Contest,
  seed: number,
  listener?: MatchListener,
): Match {
  const setup = contestSetup(game, contest);
  const match = new Match(game, setup, createWorld(game, setup, seed, contest.tuning), listener);
  setup.sides.forEach((side, seat) => {
    match.bots[seat] = createBot(game, contest.bots[side], seat, setup, seed);
  });
  return match;
}

export function simulate(
  game: Game,
  contest: Contest,
  matches: number,
  seed: number,
  onProgress?: (done: number) => void,
): Summary {
  const seeds = createRandom(seed);
  const tally = game.tally?.();
  const lastTick = ticksIn(game.longestSeconds);
  const wins = contest.bots.map(() => 0);
  const seconds: number[] = [];
  let unfinished = 0;
  let hash = 0;

  while (seconds.length < matches) {
    const match = createBotMatch(game, contest, below(seeds, Number.MAX_SAFE_INTEGER));
    const { world, setup } = match;
    while (world.tick < lastTick && !match.outcome()) {
      match.step();
      tally?.watch?.(world.state, setup);
    }
    tally?.finish(world.state, setup);

    const outcome = match.outcome();
    const winner = outcome && soleWinner(outcome);
    if (!outcome) unfinished++;
    if (winner !== null) wins[winner]++;
    seconds.push(world.tick * TICK);
    hash = mix(hash, worldChecksum(game, world));
    onProgress?.(seconds.length);
  }

  return {
    matches,
    wins,
    unfinished,
    medianSeconds: roundTo(median(seconds), 1),
    checksum: hash.toString(16).padStart(8, "0"),
    stats: tally?.report() ?? {},
  };
}
