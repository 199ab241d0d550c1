/** Calls each of a game's functions at the start of a match, and looks at what they give. */

import * as z from "zod/mini";
import { columnsOf } from "../replay/columns.ts";
import { MAX_COLUMNS } from "../replay/log.ts";
import { createBot } from "../sim/bots.ts";
import { BOT_LEVELS, type Game, type Setup } from "../sim/game.ts";
import { MAX_LEAD_TICKS } from "../sim/input-track.ts";
import { Match } from "../sim/match.ts";
import { GameMistake } from "../sim/mistake.ts";
import { createWorld, publicWorld, Simulation, type World } from "../sim/simulation.ts";
import { findInputFault } from "./controls.ts";
import {
  anyOf,
  anyText,
  faultsIn,
  method,
  number,
  object,
  thrownBy,
  wholeNumber,
} from "./schema.ts";
import { describeSetup } from "./setups.ts";

const SEED = 1;

const botSchema = object({
  reactionTicks: wholeNumber(0, MAX_LEAD_TICKS),
  decide: method,
  command: z.optional(method),
});

/** Runs some of a game's code, and blames `call` for whatever it throws. */
export function blaming<Result>(game: Game, call: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof GameMistake) throw error;
    throw new GameMistake(game.card.id, [thrownBy(call, error)], { cause: error });
  }
}

function refuse(game: Game, faults: string[]): void {
  if (faults.length > 0) throw new GameMistake(game.card.id, faults);
}

/** Throws if a function that only reads the state gives something that the core cannot use. */
export function tryReadings(game: Game, setup: Setup, { tick, state, tuning }: World): void {
  const read = (call: string, schema: z.ZodMiniType, work: () => unknown) => {
    const name = `On tick ${tick}, ${call}`;
    refuse(game, faultsIn(schema, blaming(game, name, work), name));
  };
  const mode = anyOf(...Object.keys(game.card.controls.modes));
  const cue = object({ mode, status: anyText, buzzes: number });

  read("highlights()", wholeNumber(0), () => game.highlights(state));
  read("quietTicks()", number, () => game.quietTicks ? game.quietTicks(state, tuning) : 0);
  for (const seat of setup.sides.keys()) {
    read("cue()", cue, () => game.cue(state, seat, setup));
    read("isDone()", z.unknown(), () => game.isDone?.(state, seat, setup));
  }
}

function tryBots(game: Game, setup: Setup, world: World): void {
  for (const level of BOT_LEVELS) {
    for (const seat of setup.sides.keys()) {
      const name = `bot(${level})`;
      const bot = blaming(game, name, () => createBot(game, level, seat, setup, SEED));
      refuse(game, faultsIn(botSchema, bot, name));
      const input = blaming(game, `${name}.decide()`, () => bot.decide(world));
      const fault = input && findInputFault(game.card.input, input);
      if (fault) refuse(game, [`${name}.decide() ${fault}`]);
    }
  }
}

function playFirstTick(game: Game, setup: Setup): void {
  const world = blaming(game, "create()", () => createWorld(game, setup, SEED));
  const count = columnsOf(game, world).length;
  if (count > MAX_COLUMNS) {
    refuse(game, [`The state and secret hold ${count} values, and a replay takes ${MAX_COLUMNS}.`]);
  }
  const guess = publicWorld(game, world);
  const match = new Match(game, setup, world);
  tryReadings(game, setup, world);
  tryBots(game, setup, world);
  blaming(game, "step()", () => match.step());
  if (blaming(game, "outcome()", () => match.outcome())) {
    refuse(game, ["outcome() ends the match on its first tick. It must return null until then."]);
  }
  blaming(
    game,
    "On a client, where tick.openSecret() gives null, step()",
    () => new Simulation(game, setup, guess).step(guess.held),
  );
}

/** Throws a `GameMistake` for the first thing that goes wrong, up to the end of the first tick. */
export function tryFirstTick(game: Game, setup: Setup): void {
  try {
    playFirstTick(game, setup);
  } catch (error) {
    throw error instanceof GameMistake ? error.during(describeSetup(setup)) : error;
  }
}
