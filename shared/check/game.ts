/** Checks a game before it is offered to anyone. */

import * as z from "zod/mini";
import { MAX_KNOBS } from "../replay/log.ts";
import type { Game } from "../sim/game.ts";
import { GameMistake } from "../sim/mistake.ts";
import { findTuningFault } from "../sim/tuning.ts";
import { cardFaults, cardSchema } from "./card.ts";
import { layoutFaults } from "./layout.ts";
import {
  anyText,
  byName,
  faultAt,
  faultsIn,
  listOf,
  method,
  number,
  object,
  optionalFlag,
  repeatsIn,
  rule,
  text,
  wholeNumber,
  word,
} from "./schema.ts";
import { extremeSetup, optionSetsOf } from "./setups.ts";
import { tryFirstTick } from "./trial.ts";

/** A client keeps 12 s of a match, and a celebration comes between a highlight and its replay. */
const MAX_INSTANT_REPLAY_SECONDS = 10;

const knob = object(
  { value: number, min: number, max: number, unit: anyText, meaning: anyText, whole: optionalFlag },
  "made by knob(value, min, max, unit, meaning)",
);
const integer = rule("a whole number", Number.isInteger);

const rulesSchema = object({
  rulesVersion: wholeNumber(1),
  tuning: byName(knob),
  presets: listOf(object({ name: text, values: byName(number) })),
  commands: z.optional(byName(listOf(object({ min: integer, max: integer }, "a range")))),
  longestSeconds: rule("a number above 0", (value) => Number.isFinite(value) && Number(value) > 0),
  instantReplaySeconds: rule(
    `a number from 0 to ${MAX_INSTANT_REPLAY_SECONDS}`,
    (value) => typeof value === "number" && value >= 0 && value <= MAX_INSTANT_REPLAY_SECONDS,
  ),
  seatsApart: optionalFlag,
  create: method,
  step: method,
  bot: method,
  outcome: method,
  highlights: method,
  cue: method,
  isDone: z.optional(method),
  tally: z.optional(method),
  quietTicks: z.optional(method),
  acceptsSheet: z.optional(method),
});

function tuningFaults({ tuning, presets, card }: Game): string[] {
  const knobs = Object.entries(tuning);
  const tooMany = `game.tuning has ${knobs.length} knobs, and a replay takes ${MAX_KNOBS}.`;
  return [
    ...knobs.length > MAX_KNOBS ? [tooMany] : [],
    ...knobs.flatMap(([name]) => faultsIn(word, name, "The name of a knob")),
    ...knobs.flatMap(([name, { value, min, max }]) =>
      min > max ? [`game.tuning.${name} has a min of ${min}, above its max of ${max}.`] : faultAt(
        `game.tuning.${name} starts at ${value}`,
        findTuningFault(tuning, { [name]: value }),
      )
    ),
    ...repeatsIn(presets.map(({ name }) => name), "game.presets"),
    ...presets.flatMap(({ name, values }) =>
      faultAt(`The preset "${name}"`, findTuningFault(tuning, values))
    ),
    ...faultAt("card.cup.tuning", findTuningFault(tuning, card.cup?.tuning ?? {})),
  ];
}

function commandFaults({ commands = {} }: Game): string[] {
  return Object.entries(commands).flatMap(([name, ranges]) =>
    ranges.flatMap(({ min, max }, index) =>
      min > max
        ? `game.commands.${name}[${index}] has a min of ${min}, above its max of ${max}.`
        : []
    )
  );
}

function shapeFaults(game: Game): string[] {
  if (typeof game !== "object" || game === null) return faultsIn(rulesSchema, game, "The game");
  return [
    ...faultsIn(cardSchema, game.card, "card"),
    ...faultsIn(rulesSchema, game, "game"),
    ...layoutFaults(game.state, "game.state"),
    ...layoutFaults(game.secret, "game.secret"),
  ];
}

/**
 * Throws a `GameMistake` that names what is wrong with a game or its card. It looks at the type of
 * every field, then at whether the fields agree, and then plays the first tick under each choice of
 * each option, with the fewest seats and the most. It stops at the first of these that finds any.
 */
export function checkGame(candidate: unknown): asserts candidate is Game {
  const game = candidate as Game;
  const malformed = shapeFaults(game);
  if (malformed.length > 0) throw new GameMistake(game?.card?.id, malformed);

  const { card } = game;
  const faults = [...cardFaults(card), ...tuningFaults(game), ...commandFaults(game)];
  if (faults.length > 0) throw new GameMistake(card.id, faults);

  for (const options of optionSetsOf(card)) {
    tryFirstTick(game, extremeSetup(card, options, "min"));
    tryFirstTick(game, extremeSetup(card, options, "max"));
  }
}
