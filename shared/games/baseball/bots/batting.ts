/** What a bot does with a pitch. It misjudges the place and the pace, as a person does. */

import type { BotLevel } from "../../../sim/game.ts";
import { clamp, lerp } from "../../../sim/maths.ts";
import { between, normal, type Random } from "../../../sim/random.ts";
import { TICK } from "../../../sim/time.ts";
import { flightTicks, outsideZone, type Pitch } from "../duel/pitch.ts";
import { lastUsefulStart, type Swing, SWING_TICKS } from "../duel/swing.ts";
import { FIRST, SECOND, THIRD, ZONE } from "../field.ts";
import { quantiseAim } from "../input.ts";
import { batterUp, type Book } from "../rules/book.ts";
import { isOccupied } from "../rules/scoring.ts";
import { BATTERS } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";

/**
 * The deviations of its timing, in seconds, and of where it thinks the pitch is, in metres; how far
 * up it flicks, on average; and how much better a pitch it waits for, in metres.
 */
const SKILL: Record<BotLevel, { timing: number; eye: number; lift: number; patience: number }> = {
  easy: { timing: 0.068, eye: 0.2, lift: -0.1, patience: 0 },
  normal: { timing: 0.044, eye: 0.125, lift: 0.1, patience: 0 },
  hard: { timing: 0.017, eye: 0.055, lift: 0.4, patience: 0.05 },
};
/** It swings at what seems to be within this of the zone, in metres: by strikes, and per ball. */
const APPETITE = { byStrikes: [-0.04, 0.055, 0.125], perBall: -0.008, threeAndNothing: -0.22 };
/** It sets itself for a pitch of this speed, in m/s, and makes up only part of the difference. */
const EXPECTED = { speed: 39, adjusts: 0.7 };
const LIFT_SPREAD = 0.6;
/** It still swings when it is this many ticks too late. */
const HOPELESS_TICKS = 4;

/** A pitcher at bat gives themself up to move a runner along. */
export function wantsToBunt(book: Book): boolean {
  return batterUp(book) >= BATTERS && book.outs < 2 && book.strikes < 2 &&
    (isOccupied(book, FIRST) || isOccupied(book, SECOND)) && !isOccupied(book, THIRD);
}

/** Null lets the pitch go by. */
export function chooseSwing(
  level: BotLevel,
  pitch: Pitch,
  { balls, strikes }: Book,
  tuning: Tuning,
  random: Random,
): Swing | null {
  const { timing, eye, lift, patience } = SKILL[level];
  const x = pitch.x + normal(random, eye * pitch.bite);
  const z = pitch.z + normal(random, eye * pitch.bite);
  const appetite = balls === 3 && strikes === 0
    ? APPETITE.threeAndNothing
    : APPETITE.byStrikes[strikes] + APPETITE.perBall * balls;
  if (outsideZone(x, z) > appetite - patience) return null;

  const flight = flightTicks(pitch);
  const expected = flight * pitch.speed / (EXPECTED.speed * tuning.pitchSpeed);
  const arrives = lerp(expected, flight, EXPECTED.adjusts) + normal(random, timing) / TICK;
  const latest = lastUsefulStart(pitch, tuning) + HOPELESS_TICKS;
  return {
    began: clamp(Math.round(arrives) - SWING_TICKS, 0, latest),
    aimX: quantiseAim(x / ZONE.halfWidth / 2),
    aimY: quantiseAim(lift + between(random, -LIFT_SPREAD, LIFT_SPREAD)),
  };
}
