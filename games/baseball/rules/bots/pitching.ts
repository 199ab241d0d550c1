/** What a bot throws. */

import { below, between, type BotLevel, chance, clamp, type Random } from "fieldhouse/rules";
import { AIM_REACH } from "../duel/pitch.ts";
import { PITCH_STYLES } from "../duel/pitch-types.ts";
import { BEST_QUALITY, type Input, quantiseAim } from "../input.ts";
import type { Book } from "../scorebook/book.ts";
import type { Pitcher } from "../teams/team.ts";
import { boldness, type Scouting } from "./scouting.ts";

/** The mean quality of its flicks, and how much it works the edges of the zone. */
const SKILL: Record<BotLevel, { quality: number; guile: number }> = {
  easy: { quality: 0.38, guile: 0.55 },
  normal: { quality: 0.75, guile: 1 },
  hard: { quality: 1, guile: 1.2 },
};
const QUALITY_SPREAD = 0.12;
/** How far from the middle it aims, in half-zones: at 0–0, and for each strike and ball. */
const NIBBLE = { even: 0.815, perStrike: 0.24, perBall: -0.175 };
const FAVOURITE_SHARE = { even: 0.3, perBall: 0.12, perStrike: -0.12 };
/** A pitch that rises more than this, in metres, is thrown high; the others, low. */
const RISING = 0.3;

export function choosePitch(
  level: BotLevel,
  scouting: Scouting,
  pitcher: Pitcher,
  { balls, strikes }: Book,
  random: Random,
): Pick<Input, "slot" | "aimX" | "aimY" | "quality"> {
  const { quality, guile } = SKILL[level];
  const favourite = FAVOURITE_SHARE.even + FAVOURITE_SHARE.perBall * balls +
    FAVOURITE_SHARE.perStrike * strikes;
  const slot = chance(random, favourite) ? 0 : below(random, pitcher.pitches.length);
  const nibble = NIBBLE.even + NIBBLE.perStrike * strikes + NIBBLE.perBall * balls;
  const out = guile * nibble * (1 - boldness(scouting)) / AIM_REACH;
  const high = PITCH_STYLES[pitcher.pitches[slot]].rise > RISING ? 1 : -1;
  const along = between(random, -1, 1);
  const [x, y] = chance(random, 0.5) ? [along, high] : [Math.sign(along), high * Math.abs(along)];
  const flick = clamp(quality + between(random, -QUALITY_SPREAD, QUALITY_SPREAD), 0, 1);
  return {
    slot,
    aimX: quantiseAim(x * out),
    aimY: quantiseAim(y * out),
    quality: Math.round(flick * BEST_QUALITY),
  };
}
