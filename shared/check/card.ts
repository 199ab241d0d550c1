/** What can be wrong with a card. */

import * as z from "zod/mini";
import { MAX_SEATS, MAX_SIDES } from "../art/sides.ts";
import { RATING_BOARD } from "../protocol/records.ts";
import { type Card, findOptionFault, type Options, optionsFrom } from "../sim/card.ts";
import { controlsFaults, controlsSchema, inputFaults, inputSchema } from "./controls.ts";
import {
  anyOf,
  anyText,
  byName,
  faultAt,
  faultsIn,
  listOf,
  matching,
  method,
  number,
  object,
  optionalFlag,
  repeatsIn,
  text,
  thrownBy,
  wholeNumber,
  word,
} from "./schema.ts";
import { describeOptions, optionSetsOf } from "./setups.ts";

const art = matching(/<svg[^>]*\sxmlns=/, "an SVG document, as picture() makes");
const chosen = byName(anyText);
const choice = object({ id: word, label: text, blurb: z.optional(anyText), art: z.optional(art) });

export const cardSchema = object({
  id: matching(/^[a-z0-9][a-z0-9_-]{0,63}$/, `small letters, digits and "-", as in "tug-of-war"`),
  title: text,
  tagline: anyText,
  art,
  options: byName(object({ label: text, choices: listOf(choice), voted: optionalFlag })),
  versus: chosen,
  cup: z.optional(object({ options: z.optional(chosen), tuning: z.optional(byName(number)) })),
  seating: method,
  boards: listOf(object({
    id: word,
    label: text,
    unit: anyOf("ms", "points"),
    options: chosen,
    daily: optionalFlag,
    ghost: optionalFlag,
  })),
  seatMenu: z.optional(text),
  input: inputSchema,
  timedAction: text,
  controls: controlsSchema,
});

function rangeUpTo(most: number): z.ZodMiniType {
  const count = wholeNumber(1, most);
  return object({ min: count, max: count }, "a range, such as exactly(2) or { min: 2, max: 4 }");
}

const seatingSchema = object({ sides: rangeUpTo(MAX_SIDES), perSide: rangeUpTo(MAX_SEATS) });

function optionFaults(card: Card): string[] {
  return Object.entries(card.options).flatMap(([name, { choices }]) => {
    const path = `card.options.${name}.choices`;
    return [
      ...faultsIn(word, name, "The name of an option"),
      ...choices.length === 0 ? [`${path} is empty, and needs at least the default.`] : [],
      ...repeatsIn(choices.map(({ id }) => id), path),
    ];
  });
}

/** Faults in the places where a card makes choices among its own options. */
function choiceFaults(card: Card): string[] {
  return [
    ...faultAt("card.versus", findOptionFault(card, card.versus)),
    ...faultAt("card.cup.options", findOptionFault(card, card.cup?.options ?? {})),
    ...card.boards.flatMap(({ options }, index) =>
      faultAt(`card.boards[${index}].options`, findOptionFault(card, options))
    ),
  ];
}

function boardFaults({ boards }: Card): string[] {
  const ids = boards.map(({ id }) => id);
  const reserved = `card.boards has the id "${RATING_BOARD}", which is kept for the ratings.`;
  return [...repeatsIn(ids, "card.boards"), ...ids.includes(RATING_BOARD) ? [reserved] : []];
}

function seatingFaultsUnder(card: Card, options: Options): string[] {
  const name = `card.seating(${describeOptions(options)})`;
  try {
    const seating = card.seating(options);
    const malformed = faultsIn(seatingSchema, seating, name);
    if (malformed.length > 0) return malformed;
    const { sides, perSide } = seating;
    const seats = sides.max * perSide.max;
    if (seats > MAX_SEATS) {
      return [`${name} allows ${seats} seats, and a match can have ${MAX_SEATS} at most.`];
    }
    return Object.entries({ sides, perSide }).filter(([, { min, max }]) => min > max)
      .map(([part, { min, max }]) =>
        `${name}.${part} has a min of ${min}, above its max of ${max}.`
      );
  } catch (error) {
    return [thrownBy(name, error)];
  }
}

function seatingFaults(card: Card): string[] {
  // One mistake would otherwise be told again for every choice of every option.
  for (const options of optionSetsOf(card)) {
    const faults = seatingFaultsUnder(card, options);
    if (faults.length > 0) return faults;
  }
  const contests = { "card.versus": {}, "card.cup.options": card.cup?.options };
  return Object.entries(contests).flatMap(([path, options]) =>
    options && card.seating(optionsFrom(card, { ...card.versus, ...options })).sides.max < 2
      ? [`${path} must choose a contest of two sides or more, but card.seating() gives it one.`]
      : []
  );
}

/** For a card that `cardSchema` has passed. */
export function cardFaults(card: Card): string[] {
  const unsettled = [...optionFaults(card), ...choiceFaults(card)];
  return [
    ...unsettled.length > 0 ? unsettled : seatingFaults(card),
    ...boardFaults(card),
    ...inputFaults(card),
    ...controlsFaults(card),
  ];
}
