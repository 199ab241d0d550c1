/** From a pitcher's intent to a pitch, and its path to the plate. */

import {
  clamp,
  length,
  lerp,
  normal,
  oneOf,
  type Random,
  real,
  struct,
  TICK,
  type ValueOf,
} from "fieldhouse/rules";
import { BATTER_OFFSET, type Point, type Spot, ZONE } from "../field.ts";
import { edge, type Hand, HANDS, type Pitcher } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";
import { MPH } from "../units.ts";
import { PITCH_STYLES, PITCH_TYPES, type PitchType } from "./pitch-types.ts";

export const pitchLayout = struct({
  type: oneOf(...PITCH_TYPES),
  hand: oneOf(...HANDS),
  /** Out of the hand, in m/s. */
  speed: real(),
  /** Where it crosses the plate. */
  x: real(),
  z: real(),
  /** How far spin has moved it by then. */
  breakX: real(),
  breakZ: real(),
  /** How hard it is to square up: 1 is ordinary. */
  bite: real(),
});
export type Pitch = ValueOf<typeof pitchLayout>;

export interface PitchIntent {
  type: PitchType;
  /** From −1 to 1. */
  aimX: number;
  aimY: number;
  /** Of the flick, from 0 to 1. */
  quality: number;
}

/** A full deflection aims this many half-zones from the middle. */
export const AIM_REACH = 1.7;
const RELEASE = { side: 0.5, y: 16.6, z: 1.8 };
/** Drag makes a pitch's mean speed this share of its first. */
const MEAN_SPEED_SHARE = 0.955;
const GRAVITY = 9.81;
const LOWEST = 0.05;
/** The flick that gives a pitch its typical speed. */
const TYPICAL_QUALITY = 0.75;
/** The shares of its speed that a pitch gains from a full unit of each. */
const SPEED_FROM = { velocity: 0.06, quality: 0.12, tiredness: -0.05, chance: 0.007 };
/** How much less a pitch strays for a full unit of each. */
const ACCURACY_FROM = { control: 0.3, quality: 0.9, tiredness: -0.5 };
const BITE_FROM = { velocity: 0.2, movement: 0.17, quality: 0.5, tiredness: -0.3 };
const BREAK_FROM_MOVEMENT = 0.3;
/** A pitcher is fresh for `base` pitches and `perPoint` for each point of stamina. */
const FRESH_PITCHES = { base: 4, perPoint: 0.95 };
const PITCHES_TO_EXHAUSTION = 45;
/** The batter's body: its half-width, and its top. */
const BODY = { halfWidth: 0.22, top: 1.7 };

/** From 0, fresh, to 1, spent. */
export function tiredness(pitcher: Pitcher, pitches: number, tuning: Tuning): number {
  const fresh = FRESH_PITCHES.base + FRESH_PITCHES.perPoint * pitcher.stamina;
  return clamp((pitches * tuning.tiring - fresh) / PITCHES_TO_EXHAUSTION, 0, 1);
}

/** Where an aim points at the plate: `x` across it, and `y` above the ground. */
export function targetOf(aimX: number, aimY: number): Spot {
  return {
    x: aimX * AIM_REACH * ZONE.halfWidth,
    y: ZONE.middle + aimY * AIM_REACH * ZONE.halfHeight,
  };
}

/** The sign of x on a right-handed or left-handed player's own side, for pitcher and batter. */
export function sideOf(hand: Hand): number {
  return hand === "right" ? -1 : 1;
}

export function throwPitch(
  intent: PitchIntent,
  pitcher: Pitcher,
  tired: number,
  tuning: Tuning,
  random: Random,
): Pitch {
  const style = PITCH_STYLES[intent.type];
  const quality = intent.quality - TYPICAL_QUALITY;
  const velocity = edge(pitcher.velocity);
  const movement = edge(pitcher.movement);
  const pace = 1 + SPEED_FROM.velocity * velocity + SPEED_FROM.quality * quality +
    SPEED_FROM.tiredness * tired + normal(random, SPEED_FROM.chance);
  const accuracy = ACCURACY_FROM.control * edge(pitcher.control) +
    ACCURACY_FROM.quality * quality + ACCURACY_FROM.tiredness * tired;
  const bite = 1 + BITE_FROM.velocity * velocity + BITE_FROM.movement * movement +
    BITE_FROM.quality * quality + BITE_FROM.tiredness * tired;
  const stray = tuning.wildness * (1 - accuracy);
  const bend = tuning.pitchBreak * (1 + BREAK_FROM_MOVEMENT * movement);
  const target = targetOf(intent.aimX, intent.aimY);
  // Rounded as the state would round them, so that a skipped game sees the very same pitch.
  return {
    type: intent.type,
    hand: pitcher.hand,
    speed: Math.fround(style.mph * MPH * pace * tuning.pitchSpeed),
    x: Math.fround(target.x + normal(random, stray)),
    z: Math.fround(Math.max(LOWEST, target.y + normal(random, stray))),
    breakX: Math.fround(style.run * bend * sideOf(pitcher.hand)),
    breakZ: Math.fround(style.rise * bend),
    bite: Math.fround(style.bite * bite),
  };
}

/** Ticks from the hand to the plate, with a fraction. */
export function flightTicks(pitch: Pitch): number {
  return RELEASE.y / (pitch.speed * MEAN_SPEED_SHARE) / TICK;
}

/** Where a pitch is, `ticks` after its release. Gravity and spin bend it evenly all the way. */
export function pitchAt(pitch: Pitch, ticks: number): Point {
  const flight = flightTicks(pitch);
  const share = ticks / flight;
  const bow = share * share - share;
  const drop = GRAVITY * flight * TICK * flight * TICK / 2;
  return {
    x: lerp(RELEASE.side * sideOf(pitch.hand), pitch.x, share) + pitch.breakX * bow,
    y: RELEASE.y * (1 - share),
    z: Math.max(LOWEST, lerp(RELEASE.z, pitch.z, share) + (pitch.breakZ - drop) * bow),
  };
}

/** How far a spot over the plate is outside the strike zone, in metres; below 0 inside it. */
export function outsideZone(x: number, z: number): number {
  const wide = Math.abs(x) - ZONE.halfWidth;
  const high = Math.abs(z - ZONE.middle) - ZONE.halfHeight;
  return wide > 0 && high > 0 ? length(wide, high) : Math.max(wide, high);
}

/** The umpire's call on a pitch that the batter let go by. */
export function callPitch(pitch: Pitch, batter: Hand): "strike" | "ball" | "hitBatter" {
  if (outsideZone(pitch.x, pitch.z) <= 0) return "strike";
  const inside = pitch.x * sideOf(batter);
  return inside > BATTER_OFFSET - BODY.halfWidth && pitch.z < BODY.top ? "hitBatter" : "ball";
}
