import { axis, button, choice, clamp, type InputOf, secret } from "fieldhouse/rules";
import type { PitchIntent } from "./duel/pitch.ts";
import type { PitchType } from "./duel/pitch-types.ts";

/** A flick carries the tick on which it began, modulo this. */
const FLICK_CYCLE = 64;
const AIM_STEPS = 12;
export const BEST_QUALITY = 15;
/** Any number of pitch types from one to six divides this, so cycling never skips one. */
export const SLOTS = 60;
/** With a button, a pitch is best when it is let go after this long. */
export const BEST_HOLD_MS = 600;

export const input = {
  /** 0 at rest, otherwise `flickAt(tick)`. Each new value is one pitch or one swing. */
  flick: choice(FLICK_CYCLE + 1),
  /** The batter squares to bunt; the pitcher gathers for a throw. */
  hold: button(),
  /** Waives the usual pauses between pitches. Bots hold it, so that they never keep anyone waiting. */
  ready: button(),
  /** Right and up as the catcher sees it: the pitch's target, or the swing's direction. */
  aimX: secret(axis(AIM_STEPS)),
  aimY: secret(axis(AIM_STEPS)),
  /** How good the pitcher's flick was. */
  quality: secret(choice(BEST_QUALITY + 1)),
  /** Which of the pitcher's types to throw, modulo how many there are. */
  slot: secret(choice(SLOTS)),
};

export type Input = InputOf<typeof input>;

export function flickAt(tick: number): number {
  return 1 + (Math.round(tick) & (FLICK_CYCLE - 1));
}

/** How many ticks before `tick` a flick began. One that claims to be from the future is new. */
export function flickAge(flick: number, tick: number): number {
  const age = (tick - (flick - 1)) & (FLICK_CYCLE - 1);
  return age > FLICK_CYCLE * 3 / 4 ? 0 : age;
}

/** The quality, from 0 to 1, of a pitch thrown by holding a button for `heldMs`. */
export function holdQuality(heldMs: number): number {
  return Math.max(0, 1 - Math.abs(heldMs - BEST_HOLD_MS) / BEST_HOLD_MS);
}

/** An aim as a sample would carry it. */
export function quantiseAim(aim: number): number {
  return Math.round(clamp(aim, -1, 1) * AIM_STEPS) / AIM_STEPS;
}

/** The pitch that an input asks for, from among a pitcher's types. */
export function intentOf(
  { slot, aimX, aimY, quality }: Pick<Input, "slot" | "aimX" | "aimY" | "quality">,
  types: readonly PitchType[],
): PitchIntent {
  return { type: types[slot % types.length], aimX, aimY, quality: quality / BEST_QUALITY };
}
