/**
 * Maths that gives the same bits in every JavaScript engine. Engines agree on `+ - * /` and
 * `Math.sqrt`, but not on `Math.sin`, `atan2`, `exp`, `log`, `pow` or `hypot`, so those are series
 * here, each within 1e-11 of the true value.
 */

export const PI = Math.PI;
export const TAU = 2 * PI;
export const DEGREE = PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return value < min ? min : value > max ? max : value;
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** `from`, moved toward `to` by at most `limit`. */
export function approach(from: number, to: number, limit: number): number {
  return from + clamp(to - from, -limit, limit);
}

/** 0 at `from`, 1 at `to`, and an S-curve between them. */
export function smoothstep(from: number, to: number, value: number): number {
  const share = clamp((value - from) / (to - from), 0, 1);
  return share * share * (3 - 2 * share);
}

export function length(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** The same direction, within ±π. */
export function wrapAngle(angle: number): number {
  return angle - TAU * Math.round(angle / TAU);
}

export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > PI / 2) x = PI - x;
  else if (x < -PI / 2) x = -PI - x;
  const s = x * x;
  const tail = 1 / 362880 - s * (1 / 39916800 - s * (1 / 6227020800 - s / 1307674368000));
  return x * (1 - s * (1 / 6 - s * (1 / 120 - s * (1 / 5040 - s * tail))));
}

export function cos(angle: number): number {
  return sin(angle + PI / 2);
}

/** `x + s·x³/3 + s²·x⁵/5 …`: the arctangent for `s = −1`, its hyperbolic twin for `s = 1`. */
function oddSeries(x: number, sign: 1 | -1): number {
  const square = sign * x * x;
  let sum = 0;
  for (let power = 25; power >= 1; power -= 2) sum = 1 / power + square * sum;
  return x * sum;
}

/** The direction of (x, y), within ±π; 0 for the origin. */
export function atan2(y: number, x: number): number {
  const across = Math.abs(x);
  const up = Math.abs(y);
  if (across === 0 && up === 0) return 0;
  const slope = Math.min(across, up) / Math.max(across, up);
  // Halving the angle brings the slope under tan 22.5°, where the series is short.
  let angle = 2 * oddSeries(slope / (1 + Math.sqrt(1 + slope * slope)), -1);
  if (up > across) angle = PI / 2 - angle;
  if (x < 0) angle = PI - angle;
  return y < 0 ? -angle : angle;
}

export function exp(x: number): number {
  const doublings = Math.round(clamp(x / Math.LN2, -1100, 1100));
  const rest = clamp(x - doublings * Math.LN2, -1, 1);
  let value = 1;
  for (let term = 11; term >= 1; term--) value = 1 + value * rest / term;
  for (let i = Math.abs(doublings); i > 0; i--) value *= doublings > 0 ? 2 : 0.5;
  return value;
}

/** The natural logarithm of a positive, finite number; NaN for any other. */
export function log(x: number): number {
  if (!(x > 0 && x < Infinity)) return NaN;
  let doublings = 0;
  for (; x > Math.SQRT2; doublings++) x /= 2;
  for (; x < Math.SQRT1_2; doublings--) x *= 2;
  return 2 * oddSeries((x - 1) / (x + 1), 1) + doublings * Math.LN2;
}

export function roundTo(value: number, decimals: number): number {
  const scale = Number(`1e${decimals}`);
  return Math.round(value * scale) / scale;
}

/** To four decimals, for a report; 0 when there is no `whole`. */
export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : roundTo(part / whole, 4);
}

/** 0 when there are no `values`. */
export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The value that `share` of `values` lie below, by nearest rank; 0 when there are none. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(Math.floor(share * sorted.length), sorted.length - 1)] ?? 0;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}
