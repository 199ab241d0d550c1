/** The global functions whose answers differ between engines, or from one moment to the next. */

export interface Unsteady {
  name: string;
  owner: object;
  key: string;
  /** What a game should do instead of calling it. */
  advice: string;
}

const INEXACT = [
  ...["sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh"],
  ...["exp", "expm1", "log", "log1p", "log2", "log10", "pow", "cbrt", "hypot"],
];
const USE_OURS = "engines round it differently, so use the maths of fieldhouse/rules";
const USE_SEED = "draw from the generator that create() or bot() is given";
const USE_TICKS = "count ticks instead";

export const UNSTEADY: readonly Unsteady[] = [
  ...INEXACT.map((key) => ({ name: `Math.${key}`, owner: Math, key, advice: USE_OURS })),
  { name: "Math.random", owner: Math, key: "random", advice: USE_SEED },
  { name: "Date.now", owner: Date, key: "now", advice: USE_TICKS },
  { name: "performance.now", owner: performance, key: "now", advice: USE_TICKS },
];

/** Enough to outlast rounding to a 32-bit float, and too little to take a value out of its range. */
const SKEW = 0.999;

/** Runs `work` while each of `functions` is a little out, and adds those that it calls to `called`. */
export function withSkewed<Result>(
  functions: readonly Unsteady[],
  work: () => Result,
  called?: Set<Unsteady>,
): Result {
  const restorers = functions.map((unsteady) => {
    const { owner, key } = unsteady;
    const original = Reflect.get(owner, key);
    Reflect.set(owner, key, (...args: number[]) => {
      called?.add(unsteady);
      return original.apply(owner, args) * SKEW;
    });
    return () => Reflect.set(owner, key, original);
  });
  try {
    return work();
  } finally {
    for (const restore of restorers) restore();
  }
}
