import type { Game } from "../shared/sim/game.ts";
import { assertFits } from "../shared/sim/mistake.ts";
import { below, between, chance, createRandom, pick, type Random } from "../shared/sim/random.ts";
import { createBotMatch } from "../shared/sim/simulate.ts";
import type { Knob, TuningValues } from "../shared/sim/tuning.ts";
import { contestsOf } from "./contests.ts";
import { play } from "./playing.ts";

const RUNS = 30;

export function anyValueOf({ min, max, whole }: Knob, random: Random): number {
  if (!whole) return between(random, min, max);
  return Math.ceil(min) + below(random, Math.floor(max) - Math.ceil(min) + 1);
}

/** Half of its values are at an end of their range, which is where most games break. */
function randomTuning(game: Game, random: Random): TuningValues {
  return Object.fromEntries(
    Object.entries(game.tuning).map(([name, knob]) => [
      name,
      chance(random, 0.5) ? pick(random, [knob.min, knob.max]) : anyValueOf(knob, random),
    ]),
  );
}

export function checkTuningRanges(game: Game): void {
  const contests = contestsOf(game);
  for (let seed = 0; seed < RUNS; seed++) {
    const random = createRandom(seed);
    const contest = { ...pick(random, contests), tuning: randomTuning(game, random) };
    const match = createBotMatch(game, contest, seed);
    const { world } = match;
    const look = () => {
      if (world.tick % 10 === 0) assertFits(game, world, `By tick ${world.tick}`, {});
    };
    play(match, 400, look);
    world.tuning = randomTuning(game, random);
    play(match, 900, look);
  }
}
