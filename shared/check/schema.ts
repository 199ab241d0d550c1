/** The parts that a game's and a card's schemas are made of, and the wording of their faults. */

import * as z from "zod/mini";
import { quoted } from "../sim/wording.ts";

/** Each schema's error is what the value must be, so that it can end a sentence. */
export const must = (wanted: string) => ({ error: wanted });

export function rule<T>(wanted: string, test: (value: unknown) => boolean): z.ZodMiniType<T> {
  return z.custom<T>(test, must(wanted));
}

export const anyText = z.string(must("text"));
export const text = rule<string>(
  "text that is not empty",
  (value) => typeof value === "string" && value.trim() !== "",
);
export const number = z.number(must("a finite number"));
export const optionalFlag = z.optional(z.boolean(must("true or false")));
export const method = rule("a function", (value) => typeof value === "function");

export function matching(pattern: RegExp, wanted: string): z.ZodMiniType<string> {
  return rule(wanted, (value) => typeof value === "string" && pattern.test(value));
}

/** It goes into addresses, the database and replay files. */
export const word = matching(/^[\w.-]{1,64}$/, `1 to 64 letters, digits, "-", "_" or "."`);

export function wholeNumber(min: number, max = Infinity): z.ZodMiniType<number> {
  return rule(
    max === Infinity ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`,
    (value) => Number.isInteger(value) && Number(value) >= min && Number(value) <= max,
  );
}

export function anyOf(...values: (string | boolean)[]): z.ZodMiniType {
  return z.literal(values, must(`one of ${values.map(quoted).join(", ")}`));
}

export function object(shape: Record<string, z.ZodMiniType>, wanted = "an object"): z.ZodMiniType {
  return z.object(shape, must(wanted));
}

export function listOf(item: z.ZodMiniType): z.ZodMiniType {
  return z.array(item, must("a list"));
}

export function byName(item: z.ZodMiniType): z.ZodMiniType {
  return z.record(z.string(), item, must("an object"));
}

/** A sentence for each part of `value` that the schema refuses. `name` starts each path. */
export function faultsIn(schema: z.ZodMiniType, value: unknown, name: string): string[] {
  const issues = schema.safeParse(value, { reportInput: true }).error?.issues ?? [];
  return issues.map(({ path, input, message }) => {
    const steps = path.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`);
    const found = input === undefined ? "is missing" : `is ${quoted(input)}`;
    return `${name}${steps.join("")} ${found}, and must be ${message}.`;
  });
}

/** A sentence for each of `ids` that is there more than once. */
export function repeatsIn(ids: readonly string[], path: string): string[] {
  const repeated = new Set(ids.filter((id, index) => ids.indexOf(id) < index));
  return [...repeated].map((id) => `${path} has ${quoted(id)} more than once.`);
}

/** `fault`, if there is one, as a fault of `path`. */
export function faultAt(path: string, fault: string | null): string[] {
  return fault === null ? [] : [`${path}: ${fault}`];
}

export function thrownBy(call: string, error: unknown): string {
  return `${call} threw: ${error instanceof Error ? error.message : quoted(error)}`;
}
