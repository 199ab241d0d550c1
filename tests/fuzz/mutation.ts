/** Seeded damage to good input. Input that is nearly right reaches far more code than noise does. */

import { between, createRandom } from "../../shared/sim/random.ts";

const NUMBERS = [0, -0, 1, -1, 2, 0.5, 255, 1e-320, 2 ** 31, 2 ** 53 - 1, 1e308, NaN, Infinity];
const TEXTS = [
  ...["", " ", "0", "__proto__", "constructor", "toString", "length", "\0", "\ud800", "\u202e"],
  ...["<b>", "'; drop table players; --", "%", "../..", "é".repeat(70), "x".repeat(600)],
];
const ODDITIES = [...NUMBERS, ...TEXTS, null, true, false, [], {}, [[]], { toString: 1 }];

export class Mutator {
  constructor(seed) {
    this.random = createRandom(seed);
  }

  below(count) {
    return Math.floor(between(this.random, 0, count));
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  text() {
    return this.pick(TEXTS);
  }

  /** A copy with one part, at any depth, changed, added or taken out. */
  value(good) {
    if (typeof good === "number" && this.below(2)) return good + this.pick([-1, 1, good, -good]);
    if (typeof good !== "object" || good === null || this.below(10) === 0) {
      return this.pick(ODDITIES);
    }
    const entries = Object.entries(good);
    const at = this.below(entries.length);
    const move = entries.length === 0 ? 0 : this.below(8);
    if (move === 0) entries.push([this.text(), this.pick(entries)?.[1] ?? this.pick(ODDITIES)]);
    else if (move === 1) entries.splice(at, 1);
    else entries[at][1] = this.value(entries[at][1]);
    return Array.isArray(good) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }

  /** A copy with a few bytes changed, and sometimes its end cut off. */
  bytes(good) {
    const bytes = Buffer.from(good);
    for (let left = 1 + this.below(3); left > 0; left--) {
      bytes[this.below(bytes.length)] = this.below(256);
    }
    return this.below(10) === 0 ? bytes.subarray(0, this.below(bytes.length)) : bytes;
  }

  /** As JSON: mostly with a value damaged, sometimes with the text damaged, sometimes whole. */
  json(good) {
    const move = this.below(10);
    const text = JSON.stringify(move < 7 ? this.value(good) : good);
    return move < 9 ? text : this.bytes(text).toString();
  }
}

/** The path of the first number in `value` that is not finite, or null. */
export function findNaN(value, path = "") {
  if (typeof value === "number") return Number.isFinite(value) ? null : path;
  if (typeof value !== "object" || value === null) return null;
  for (const key of Object.keys(value)) {
    const found = findNaN(value[key], `${path}.${key}`);
    if (found) return found;
  }
  return null;
}
