/** What the view and the HUD both read from a frame. */

import { TICK } from "fieldhouse/rules";
import type { Cast, Frame, HudProps } from "fieldhouse/view";
import type { Vector3 } from "three";
import type { Point } from "../rules/field.ts";
import type { Input } from "../rules/input.ts";
import { playNamed } from "../rules/plays/library.ts";
import type { State } from "../rules/state.ts";
import type { Tuning } from "../rules/tuning.ts";

export type BaseballFrame = Frame<State, Input, Tuning>;
export type Broadcast = HudProps<State, Input, Tuning>;

/** The rules have z up and y toward centre field; the scene has y up and −z toward it. */
export function toScene({ x, y, z }: Point, target: Vector3): Vector3 {
  return target.set(x, z, -y);
}

/** Ticks since the phase began, with a fraction. Between ticks, the timer is the later one's. */
export function phaseClock({ state, tick }: BaseballFrame): number {
  return state.timer - (Math.ceil(tick) - tick);
}

/** Before each half-inning, and after the last. */
export function isBreak({ phase }: State): boolean {
  return phase === "change" || phase === "over";
}

export function isPlateShot(state: State): boolean {
  return state.camera.watching === "plate" && !isBreak(state);
}

export function batsHere({ ownSeats }: Cast, { book }: State): boolean {
  return ownSeats.includes(book.batting);
}

export function pitchesHere({ ownSeats }: Cast, { book }: State): boolean {
  return ownSeats.includes(1 - book.batting);
}

/** The pitcher's aim and choice are shown only on a screen that the batter is not looking at. */
export function pitchesInPrivate(cast: Cast, state: State): boolean {
  return pitchesHere(cast, state) && !batsHere(cast, state);
}

/** From when a home run clears the wall until the field is set for the next pitch. */
export function isHomeRun({ ball, play }: State): boolean {
  return ball.mode === "gone" &&
    playNamed(play.name).moves.some((move) => move.kind === "award" && move.bases === 4);
}

export const URGENT_SECONDS = 3;

/** The whole seconds that the pitcher has left; null while the clock is stopped. */
export function pitchClock({ state, tuning }: BaseballFrame): number | null {
  if (state.phase !== "ready" || state.thrown || state.timeOut > 0) return null;
  return Math.max(0, Math.ceil(tuning.pitchClock - state.timer * TICK));
}
