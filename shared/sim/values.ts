/** What can be done to any value, given its layout. */

import type { Field, Layout } from "./layout.ts";
import { misfitIn } from "./misfit.ts";

/** A struct or a list, seen by key. */
export type Parts = Record<string | number, unknown>;

/** Builds a new value of the same shape, asking `leaf` for each number, flag and name. */
export function mapLeaves<T>(
  layout: Layout<T>,
  values: readonly T[],
  leaf: (field: Field, values: unknown[]) => unknown,
): T {
  function visit(field: Field, here: unknown[]): unknown {
    const at = (key: string | number) => here.map((value) => (value as Parts)[key]);
    if (field.kind === "list") {
      return (here[0] as unknown[]).map((_, index) => visit(field.item, at(index)));
    }
    if (field.kind !== "struct") return leaf(field, here);
    const result: Parts = {};
    for (const name in field.fields) result[name] = visit(field.fields[name], at(name));
    return result;
  }
  return visit(layout, [...values]) as T;
}

/** Compiles a function for a layout the first time that it is asked for. */
function onceEach<Compiled>(compile: (field: Field) => Compiled): (field: Field) => Compiled {
  const known = new WeakMap<Field, Compiled>();
  return (field) => {
    if (!known.has(field)) known.set(field, compile(field));
    return known.get(field)!;
  };
}

type Cloner = (value: unknown) => unknown;

/** Null for a field that is copied with its parent. */
function compileCloner(field: Field): Cloner | null {
  if (field.kind === "list") {
    const cloneItem = compileCloner(field.item);
    return cloneItem
      ? (items) => (items as unknown[]).map(cloneItem)
      : (items) => (items as unknown[]).slice();
  }
  if (field.kind !== "struct") return null;
  const nested = Object.entries(field.fields).flatMap(([name, part]) => {
    const clonePart = compileCloner(part);
    return clonePart ? [{ name, clonePart }] : [];
  });
  return (value) => {
    const copy = { ...value as Parts };
    for (const { name, clonePart } of nested) copy[name] = clonePart(copy[name]);
    return copy;
  };
}

const clonerOf = onceEach(compileCloner);

export function clone<T>(layout: Layout<T>, value: T): T {
  return (clonerOf(layout)?.(value) ?? value) as T;
}

type Rounder = (value: unknown) => unknown;

function roundInts(value: unknown): unknown {
  const items = value as number[];
  for (let i = 0; i < items.length; i++) items[i] |= 0;
  return items;
}

function compileRounder(field: Field): Rounder | null {
  switch (field.kind) {
    case "real":
      // Adding zero turns −0, which a delta cannot tell from 0, into 0.
      return (value) => Math.fround(value as number) + 0;
    case "int":
      return (value) => (value as number) | 0;
    case "list": {
      if (field.item.kind === "int") return roundInts;
      const round = compileRounder(field.item);
      return round && ((value) => {
        const items = value as unknown[];
        for (let i = 0; i < items.length; i++) items[i] = round(items[i]);
        return items;
      });
    }
    case "struct":
      return compileStructRounder(field.fields);
    default:
      return null;
  }
}

/** This runs for every room on every tick, so it writes only what changed. */
function compileStructRounder(fields: Readonly<Record<string, Field>>): Rounder {
  const named = (...kinds: Field["kind"][]) =>
    Object.keys(fields).filter((name) => kinds.includes(fields[name].kind));
  const reals = named("real");
  const ints = named("int");
  const nested = named("struct", "list").flatMap((name) => {
    const round = compileRounder(fields[name]);
    return round ? [{ name, round }] : [];
  });
  return (value) => {
    const numbers = value as Record<string, number>;
    for (const name of reals) {
      const exact = numbers[name];
      const rounded = Math.fround(exact) + 0;
      if (!Object.is(exact, rounded)) numbers[name] = rounded;
    }
    for (const name of ints) {
      const exact = numbers[name];
      if (!Object.is(exact, exact | 0)) numbers[name] = exact | 0;
    }
    for (const { name, round } of nested) round((value as Parts)[name]);
    return value;
  };
}

const rounderOf = onceEach(compileRounder);

/** Rounds a struct, in place, to exactly what the wire carries. */
export function roundToWire<T>(layout: Layout<T>, value: T): void {
  rounderOf(layout)?.(value);
}

const floatBits = new DataView(new ArrayBuffer(4));

/** Folds a 32-bit word into a running checksum. */
export function mix(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 1) >>> 0;
}

/** A 32-bit checksum of every field, continuing from `hash`. */
export function checksum<T>(layout: Layout<T>, value: T, hash = 0): number {
  switch (layout.kind) {
    case "real":
      floatBits.setFloat32(0, value as number);
      return mix(hash, floatBits.getInt32(0));
    case "int":
    case "flag":
      return mix(hash, Number(value));
    case "oneOf":
      return mix(hash, layout.names.indexOf(value as string));
    case "list":
      for (const item of value as unknown[]) hash = checksum(layout.item, item, hash);
      return hash;
    case "struct":
      for (const name in layout.fields) {
        hash = checksum(layout.fields[name], (value as Parts)[name], hash);
      }
      return hash;
  }
}

/** The path of the first part of `value` that does not fit the layout, such as a NaN, or null. */
export function findMisfit(layout: Field, value: unknown, path = "state"): string | null {
  const misfit = misfitIn(layout, value);
  return misfit && path + misfit.path;
}
