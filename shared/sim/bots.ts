/** A game's own bots, and a few mindless players that work for any game. */

import { type Bot, BOT_LEVELS, type Game, type Setup } from "./game.ts";
import { type InputLayout, type InputValues, sampleCount, unpack } from "./input.ts";
import { below, chance, createRandom, type Random } from "./random.ts";
import { TICK, ticksIn } from "./time.ts";
import type { TuningValues } from "./tuning.ts";

export const BOT_NAMES = [...BOT_LEVELS, "idle", "random", "hold", "tap"] as const;
export type BotName = typeof BOT_NAMES[number];
export type AnyBot = Bot<unknown, InputValues, TuningValues>;

const RANDOM_CHANGES_PER_SECOND = 4;
const TAP_TICKS = ticksIn(0.25);

export function randomInput(layout: InputLayout, random: Random): InputValues {
  return unpack(layout, below(random, sampleCount(layout)));
}

function allButtons(layout: InputLayout, down: boolean): InputValues {
  const names = Object.keys(layout).filter((name) => layout[name].kind === "button");
  return Object.fromEntries(names.map((name) => [name, down]));
}

/** Each seat draws from its own stream of `seed`. */
export function createBot(
  game: Game,
  name: BotName,
  seat: number,
  setup: Setup,
  seed: number,
): AnyBot {
  const random = createRandom(seed, seat + 1);
  const layout = game.card.input;
  const mindless = (decide: AnyBot["decide"]): AnyBot => ({ reactionTicks: 0, decide });
  switch (name) {
    case "idle":
      return mindless(() => null);
    case "random":
      return mindless(() =>
        chance(random, RANDOM_CHANGES_PER_SECOND * TICK) ? randomInput(layout, random) : null
      );
    case "hold":
      return mindless(() => allButtons(layout, true));
    case "tap":
      return mindless(({ tick }) =>
        tick % TAP_TICKS === 0 ? allButtons(layout, tick % (2 * TAP_TICKS) === 0) : null
      );
    default:
      return game.bot({ level: name, seat, setup, random });
  }
}
