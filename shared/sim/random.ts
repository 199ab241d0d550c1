/** Seeded random numbers (the SFC32 algorithm), as plain data that a secret state can hold. */

import { int, struct, type ValueOf } from "./layout.ts";
import { cos, log, TAU } from "./maths.ts";

export const randomLayout = struct({ a: int(), b: int(), c: int(), count: int() });
export type Random = ValueOf<typeof randomLayout>;

const WORD = 0x1_0000_0000;

/** `seed` is any whole number below 2⁵³. Each `stream` of one seed is independent. */
export function createRandom(seed: number, stream = 0): Random {
  const random = { a: stream | 0, b: seed | 0, c: Math.floor(seed / WORD) | 0, count: 1 };
  for (let i = 0; i < 16; i++) nextShare(random);
  return random;
}

/** Uniform in [0, 1). */
export function nextShare(random: Random): number {
  const { a, b, c, count } = random;
  const word = (a + b + count) | 0;
  random.a = b ^ (b >>> 9);
  random.b = (c + (c << 3)) | 0;
  random.c = (((c << 21) | (c >>> 11)) + word) | 0;
  random.count = (count + 1) | 0;
  return (word >>> 0) / WORD;
}

export function between(random: Random, min: number, max: number): number {
  return min + (max - min) * nextShare(random);
}

/** A whole number from 0 to `count − 1`. */
export function below(random: Random, count: number): number {
  return Math.floor(nextShare(random) * count);
}

export function chance(random: Random, probability: number): boolean {
  return nextShare(random) < probability;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[below(random, items.length)];
}

/** Normally distributed about 0. */
export function normal(random: Random, deviation = 1): number {
  return deviation * Math.sqrt(-2 * log(1 - nextShare(random))) * cos(TAU * nextShare(random));
}
