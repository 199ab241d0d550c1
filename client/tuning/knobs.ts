/** How a declared tuning value is named, stepped and typed in. */

import type { Knob } from "../../shared/sim/tuning.ts";
import { capitalised } from "../../shared/text/words.ts";

/** A slider has between this many steps and ten times as many. */
const LEAST_STEPS = 50;

/** "strokePower" becomes "Stroke power". */
export function labelOf(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

/** A power of ten, so that the slider stops on round numbers. */
export function stepOf({ min, max, whole }: Knob): number {
  const exponent = Math.floor(Math.log10((max - min) / LEAST_STEPS));
  return Number(`1e${whole ? Math.max(0, exponent) : exponent}`);
}

/** What a phone is asked for. An iPhone's keypads have no minus sign. */
export function keypadFor({ min, whole }: Knob): "numeric" | "decimal" | "text" {
  if (min < 0) return "text";
  return whole ? "numeric" : "decimal";
}

/**
 * The number that was typed, or NaN. A decimal comma counts, except where it could as well be
 * separating thousands.
 */
export function readNumber(typed: string): number {
  const text = typed.trim().replace("−", "-");
  if (text === "" || /^-?[1-9]\d{0,2},\d{3}$/.test(text)) return NaN;
  return Number(text.replace(",", "."));
}
