/** Finds the field at fault: one that does not fit its layout, or in which two values differ. */

import type { Field } from "./layout.ts";
import type { Parts } from "./values.ts";
import { quoted } from "./wording.ts";

export interface Misfit {
  /** From the top of the value, such as ".runners[2].x". */
  path: string;
  /** The rest of a sentence that starts with the path. */
  problem: string;
}

export interface Strictness {
  /** The value's `listLengths` when it was made. */
  lengths?: readonly number[];
  /** Whether it has yet to be rounded, so that an `int()` may hold a fraction. */
  unrounded?: boolean;
}

/** The length of each list in a value that fits its layout, in the order of the declaration. */
export function listLengths(field: Field, value: unknown): number[] {
  if (field.kind === "list") {
    const items = value as unknown[];
    return [items.length, ...items.flatMap((item) => listLengths(field.item, item))];
  }
  if (field.kind !== "struct") return [];
  return Object.entries(field.fields)
    .flatMap(([name, part]) => listLengths(part, (value as Parts)[name]));
}

function mustBe(wanted: string, value: unknown): Misfit {
  const found = value === undefined ? "is missing" : `is ${quoted(value)}`;
  return { path: "", problem: `${found}, and must be ${wanted}` };
}

function under<Found extends { path: string }>(step: string, found: Found): Found {
  return { ...found, path: step + found.path };
}

/** The first part of `whole` that does not fit, such as a NaN. It builds no path until it has one. */
export function misfitIn(
  layout: Field,
  whole: unknown,
  { lengths, unrounded }: Strictness = {},
): Misfit | null {
  let listsSeen = 0;

  function inList(item: Field, items: unknown[]): Misfit | null {
    const length = lengths?.[listsSeen++] ?? items.length;
    if (items.length !== length) {
      const change = items.length > length ? "grown" : "shrunk";
      const problem = `has ${change} from ${length} to ${items.length} items. A list() keeps ` +
        "the length that create() gave it: make it as long as it can get, and flag the items in use";
      return { path: "", problem };
    }
    for (let index = 0; index < length; index++) {
      const misfit = visit(item, items[index]);
      if (misfit) return under(`[${index}]`, misfit);
    }
    return null;
  }

  function inStruct(fields: Readonly<Record<string, Field>>, parts: Parts): Misfit | null {
    for (const name in parts) {
      if (!Object.hasOwn(fields, name)) {
        return { path: `.${name}`, problem: "is not declared in the layout" };
      }
    }
    for (const name in fields) {
      const misfit = visit(fields[name], parts[name]);
      if (misfit) return under(`.${name}`, misfit);
    }
    return null;
  }

  function visit(field: Field, value: unknown): Misfit | null {
    switch (field.kind) {
      case "real":
        return Number.isFinite(value) ? null : mustBe("a finite number", value);
      case "int":
        if (unrounded ? Number.isFinite(value) : Number.isInteger(value)) return null;
        return mustBe("a whole number", value);
      case "flag":
        return typeof value === "boolean" ? null : mustBe("true or false", value);
      case "oneOf":
        if (field.names.includes(value as string)) return null;
        return mustBe(`one of ${field.names.map(quoted).join(", ")}`, value);
      case "list":
        return Array.isArray(value) ? inList(field.item, value) : mustBe("a list", value);
      case "struct":
        if (typeof value !== "object" || value === null) return mustBe("an object", value);
        return inStruct(field.fields, value as Parts);
    }
  }

  return visit(layout, whole);
}

export interface Difference {
  /** From the top of the values, such as ".puck.x" or ".pucks.length". */
  path: string;
  ours: unknown;
  theirs: unknown;
}

/** The first field in which two values of one layout differ. */
export function findDifference(field: Field, ours: unknown, theirs: unknown): Difference | null {
  if (field.kind === "struct") {
    for (const name in field.fields) {
      const [left, right] = [(ours as Parts)[name], (theirs as Parts)[name]];
      const difference = findDifference(field.fields[name], left, right);
      if (difference) return under(`.${name}`, difference);
    }
    return null;
  }
  if (field.kind !== "list") return Object.is(ours, theirs) ? null : { path: "", ours, theirs };

  const [left, right] = [ours as unknown[], theirs as unknown[]];
  if (left.length !== right.length) {
    return { path: ".length", ours: left.length, theirs: right.length };
  }
  for (let index = 0; index < left.length; index++) {
    const difference = findDifference(field.item, left[index], right[index]);
    if (difference) return under(`[${index}]`, difference);
  }
  return null;
}
