/** Checks and tidies a team that came from a person or a file. */

import * as z from "zod/mini";
import { PITCH_TYPES } from "../duel/pitch-types.ts";
import {
  BATTERS,
  CAPS,
  EMBLEMS,
  HANDS,
  NAME_LIMITS,
  PATTERNS,
  PITCHERS,
  RATING,
  type Team,
} from "./team.ts";

/** Control characters, and those that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/u;

function text(limit: number): z.ZodMiniString<string> {
  const fault = `must be 1 to ${limit} printable characters`;
  return z.string(fault).check(
    z.overwrite((value) => value.trim().replace(/\s+/g, " ")),
    z.refine((value) => value !== "" && [...value].length <= limit, fault),
    z.refine((value) => !UNPRINTABLE.test(value), fault),
  );
}

function named<const Name extends string>(names: readonly Name[]): z.ZodMiniType<Name> {
  return z.enum(names, `must be one of ${names.join(", ")}`);
}

function exactly<T>(count: number, item: z.ZodMiniType<T>): z.ZodMiniType<T[]> {
  const fault = `must be a list of ${count}`;
  const counted = z.array(z.unknown(), fault).check(z.length(count, fault));
  return z.pipe(counted, z.array(item));
}

const RATING_FAULT = `must be a whole number from ${RATING.min} to ${RATING.max}`;
const COLOUR_FAULT = "must be a colour such as #ff6b4a";
const PITCHES_FAULT = `must be 1 to ${PITCH_TYPES.length} different pitch types`;
const ID_FAULT = "must be up to 64 letters, digits and dashes";
const OBJECT_FAULT = "must be an object";

const rating = z.int(RATING_FAULT).check(
  z.gte(RATING.min, RATING_FAULT),
  z.lte(RATING.max, RATING_FAULT),
);
const colour = z.string(COLOUR_FAULT).check(
  z.trim(),
  z.toLowerCase(),
  z.regex(/^#[0-9a-f]{6}$/, COLOUR_FAULT),
);
const person = { name: text(NAME_LIMITS.player), hand: named(HANDS) };

const batter = z.object(
  { ...person, contact: rating, power: rating, speed: rating, fielding: rating },
  OBJECT_FAULT,
);
const pitcher = z.object({
  ...person,
  velocity: rating,
  control: rating,
  movement: rating,
  stamina: rating,
  pitches: z.array(named(PITCH_TYPES), PITCHES_FAULT).check(
    z.refine((types) => types.length > 0 && new Set(types).size === types.length, PITCHES_FAULT),
  ),
}, OBJECT_FAULT);

export const teamSchema: z.ZodMiniType<Team> = z.object({
  id: z.string(ID_FAULT).check(z.regex(/^[\w-]{1,64}$/, ID_FAULT)),
  town: text(NAME_LIMITS.town),
  name: text(NAME_LIMITS.name),
  short: z.pipe(z.string("must be text").check(z.toUpperCase()), text(NAME_LIMITS.short)),
  uniform: z.object({
    shirt: colour,
    trim: colour,
    trousers: colour,
    capColour: colour,
    pattern: named(PATTERNS),
    cap: named(CAPS),
    emblem: named(EMBLEMS),
  }, OBJECT_FAULT),
  batters: exactly(BATTERS, batter),
  pitchers: exactly(PITCHERS, pitcher),
}, OBJECT_FAULT);

/** The team with its text tidied, or a sentence that names the first field at fault. */
export function readTeam(value: unknown): { team: Team } | { fault: string } {
  const result = teamSchema.safeParse(value);
  if (result.success) return { team: result.data };
  const [{ path, message }] = result.error.issues;
  return { fault: `${path.length > 0 ? `"${path.join(".")}"` : "A team"} ${message}.` };
}
