/** What a bot does with a pitch. It misjudges the place and the pace, as a person does. */

import { between, type BotLevel, clamp, lerp, normal, type Random, TICK } from "fieldhouse/rules";
import { flightTicks, outsideZone, type Pitch } from "../duel/pitch.ts";
import { lastUsefulStart, type Swing, SWING_TICKS } from "../duel/swing.ts";
import { FIRST, SECOND, THIRD, ZONE } from "../field.ts";
import { quantiseAim } from "../input.ts";
import { batterUp, type Book } from "../scorebook/book.ts";
import { isOccupied } from "../scorebook/scoring.ts";
import { BATTERS } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";
import { foresight, type Scouting } from "./scouting.ts";

interface Skill {
  /** The deviations of its timing, in seconds, and of where it thinks the pitch is, in metres. */
  timing: number;
  eye: number;
  /** How far up it flicks, on average. */
  lift: number;
  /** How much better a pitch it waits for, in metres. */
  patience: number;
  /** How much it makes of a pitcher who repeats one pitch, from 0 to 1. */
  wits: number;
}

const SKILL: Record<BotLevel, Skill> = {
  easy: { timing: 0.068, eye: 0.2, lift: -0.1, patience: 0, wits: 0.4 },
  normal: { timing: 0.044, eye: 0.125, lift: 0.1, patience: 0, wits: 1 },
  hard: { timing: 0.017, eye: 0.055, lift: 0.4, patience: 0.05, wits: 1 },
};
/** It swings at what seems to be within this of the zone, in metres: by strikes, and per ball. */
const APPETITE = { byStrikes: [-0.04, 0.055, 0.125], perBall: -0.008, threeAndNothing: -0.22 };
/** It sets itself for a pitch of this speed, in m/s, and makes up only part of the difference. */
const EXPECTED = { speed: 39, adjusts: 0.7 };
/** The share of its errors that is left for a pitch that it knew was coming. */
const FORESEEN_ERRORS = 0.3;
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
  scouting: Scouting,
  pitch: Pitch,
  { balls, strikes }: Book,
  tuning: Tuning,
  random: Random,
): Swing | null {
  const { lift, patience, wits, ...errors } = SKILL[level];
  const foreseen = wits * foresight(scouting, pitch.type);
  const eye = errors.eye * lerp(1, FORESEEN_ERRORS, foreseen);
  const timing = errors.timing * lerp(1, FORESEEN_ERRORS, foreseen);
  const x = pitch.x + normal(random, eye * pitch.bite);
  const z = pitch.z + normal(random, eye * pitch.bite);
  const appetite = balls === 3 && strikes === 0
    ? APPETITE.threeAndNothing
    : APPETITE.byStrikes[strikes] + APPETITE.perBall * balls;
  if (outsideZone(x, z) > appetite - patience) return null;

  const flight = flightTicks(pitch);
  const expected = flight * pitch.speed / (EXPECTED.speed * tuning.pitchSpeed);
  const adjusts = lerp(EXPECTED.adjusts, 1, foreseen);
  const arrives = lerp(expected, flight, adjusts) + normal(random, timing) / TICK;
  const latest = lastUsefulStart(pitch, tuning) + HOPELESS_TICKS;
  return {
    began: clamp(Math.round(arrives) - SWING_TICKS, 0, latest),
    aimX: quantiseAim(x / ZONE.halfWidth / 2),
    aimY: quantiseAim(lift + between(random, -LIFT_SPREAD, LIFT_SPREAD)),
  };
}
