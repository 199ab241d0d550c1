import { findInputFault } from "../shared/check/controls.ts";
import { extremeSetup, optionSetsOf, setupOf } from "../shared/check/setups.ts";
import { blaming, tryFirstTick, tryReadings } from "../shared/check/trial.ts";
import { createBot } from "../shared/sim/bots.ts";
import type { Range, Seating } from "../shared/sim/card.ts";
import type { Game, Setup } from "../shared/sim/game.ts";
import { Match } from "../shared/sim/match.ts";
import { assertFits, type Shape, shapeOf } from "../shared/sim/mistake.ts";
import { createWorld } from "../shared/sim/simulation.ts";
import { ticksIn } from "../shared/sim/time.ts";
import { inTurn } from "./contests.ts";
import { fail, play } from "./playing.ts";

const SEED = 2;
/** The fullest contest is played for longer than the rest. */
const [SHORT_TICKS, LONG_TICKS] = [ticksIn(5), ticksIn(30)];
/** Eight teams of one to four can be seated in 65,536 ways. */
const MOST_WAYS = 64;

function valuesIn({ min, max }: Range): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

function everyWay(sides: number, sizes: readonly number[]): number[][] {
  if (sides === 0) return [[]];
  return everyWay(sides - 1, sizes).flatMap((others) => sizes.map((size) => [...others, size]));
}

/** The sizes of the teams. Where there are too many ways: even teams, and each one as the odd one. */
function waysToSeat({ sides, perSide }: Seating): number[][] {
  const sizes = valuesIn(perSide);
  return valuesIn(sides).flatMap((count) => {
    if (sizes.length ** count <= MOST_WAYS) return everyWay(count, sizes);
    const smallest: number[] = Array(count).fill(perSide.min);
    return [
      ...sizes.map((size) => smallest.map(() => size)),
      ...smallest.map((_, side) => smallest.with(side, perSide.max)),
    ];
  });
}

/** Every way for the first options that have each seating, and the fullest for the others. */
function setupsOf({ card }: Game): Setup[] {
  const alike = Map.groupBy(optionSetsOf(card), (options) => JSON.stringify(card.seating(options)));
  return [...alike.values()].flatMap(([first, ...others]) => [
    ...waysToSeat(card.seating(first)).map((sizes) => setupOf(first, sizes)).reverse(),
    ...others.map((options) => extremeSetup(card, options, "max")),
  ]);
}

/** The game, looked over after every step: before rounding, which turns a NaN in an int into 0. */
function watched(game: Game, shape: Shape, secret: unknown): Game {
  return {
    ...game,
    step(state, tick) {
      game.step(state, tick);
      assertFits(game, { state, secret }, `On tick ${tick.number + 1}`, { shape, unrounded: true });
    },
  };
}

function playWatched(game: Game, setup: Setup, ticks: number): void {
  const world = createWorld(game, setup, SEED);
  const match = new Match(watched(game, shapeOf(game, world), world.secret), setup, world);
  inTurn(["hard", "random", "easy", "normal"], setup.sides.length).forEach((name, seat) => {
    const bot = createBot(game, name, seat, setup, SEED);
    match.bots[seat] = {
      reactionTicks: bot.reactionTicks,
      command: bot.command?.bind(bot),
      decide(sight) {
        const call = `On tick ${sight.tick}, bot(${name}).decide()`;
        const input = blaming(game, call, () => bot.decide(sight));
        const fault = input && findInputFault(game.card.input, input);
        return fault ? fail(game, `${call} ${fault}`) : input;
      },
    };
  });
  play(match, ticks, () => {
    if (world.tick % 30 === 0) tryReadings(game, setup, world);
  });
}

export function checkSeatings(game: Game): void {
  setupsOf(game).forEach((setup, index) => {
    tryFirstTick(game, setup);
    playWatched(game, setup, index === 0 ? LONG_TICKS : SHORT_TICKS);
  });
}
