/** From a swing or a bunt, judged against the pitch's path, to the ball off the bat. */

import {
  between,
  chance,
  clamp,
  DEGREE,
  normal,
  type Random,
  TICK,
  ticksIn,
} from "fieldhouse/rules";
import { ZONE } from "../field.ts";
import type { Hit } from "../plays/play-state.ts";
import { type Batter, edge } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";
import { flightTicks, outsideZone, type Pitch, sideOf } from "./pitch.ts";

/** From the start of a flick until the bat is over the plate. */
export const SWING_TICKS = ticksIn(0.15);

export interface Swing {
  /** In ticks from the pitch's release. */
  began: number;
  /** The flick's direction, from −1 to 1: right steers toward first base, and up lifts. */
  aimX: number;
  aimY: number;
}

/**
 * The bat passes under or over the ball by a random amount, in units where 1 misses it. These set
 * the deviation: for a perfect swing, and the share that each fault adds.
 */
const STRAY = { best: 0.516, perMetreOfReach: 4, mistimed: 5.2, againstPitch: 0.06, contact: -0.2 };
/** Beyond this, the bat only nicks the ball and it goes foul behind the batter. */
const NICK = 0.5;
/** A pitch this far inside the zone takes no reaching for, in metres. */
const HEART = 0.1;
/** The shares of exit speed that each fault costs, and that power and the pitch's speed add. */
const SPEED = { offCentre: 1.25, mistimed: 0.36, perMetreOfReach: 0.4, power: 0.085, pitch: 0.001 };
const ORDINARY_PITCH = { speed: 39, rise: 0.2 };
const WEAKEST_SHARE = 0.3;
/** In degrees. */
const LAUNCH = {
  level: 12,
  aim: 11,
  perMetreHigh: 22,
  perMetreOfRise: 9,
  offCentre: 62,
  luck: 7,
};
const SPRAY = { pull: 4, mistimed: 62, aim: 16, luck: 15 };
const STEEPEST = 84;
/** A nick's angles, in degrees, and the share of the pitch's speed that it keeps. */
const NICKED = { leastSpray: 70, flattest: 10, steepestDown: 45, offSwing: 0.7, offBunt: 0.25 };

/** A bunter pulls the bat back from a pitch this far outside the zone, in metres. */
const BUNT_REACH = 0.08;
const BUNT = { stray: 0.45, speed: 7.5, speedLuck: 2, launch: -14, spray: 22, sprayLuck: 16 };

/** How late the bat was, in seconds; below 0 is early. */
export function swingTiming(began: number, pitch: Pitch): number {
  return (began + SWING_TICKS - flightTicks(pitch)) * TICK;
}

/** The last tick after the release on which a swing can begin and still touch the ball. */
export function lastUsefulStart(pitch: Pitch, tuning: Tuning): number {
  return Math.floor(flightTicks(pitch) + tuning.swingWindow / TICK) - SWING_TICKS;
}

/** Rounded as the state would round it, so that a skipped game sees the very same hit. */
function struck(pitch: Pitch, speed: number, launch: number, spray: number, bunt: boolean): Hit {
  return {
    speed: Math.fround(speed),
    launch: Math.fround(clamp(launch, -STEEPEST, STEEPEST) * DEGREE),
    spray: Math.fround(clamp(spray, -180, 180) * DEGREE),
    height: pitch.z,
    bunt,
  };
}

function nicked(pitch: Pitch, under: number, bunt: boolean, random: Random): Hit {
  const spray = between(random, NICKED.leastSpray, 180) * (chance(random, 0.5) ? 1 : -1);
  const launch = under > 0
    ? between(random, NICKED.flattest, STEEPEST)
    : between(random, -NICKED.steepestDown, -NICKED.flattest);
  return struck(
    pitch,
    pitch.speed * (bunt ? NICKED.offBunt : NICKED.offSwing),
    launch,
    spray,
    bunt,
  );
}

function reachFor(pitch: Pitch): number {
  return Math.max(0, outsideZone(pitch.x, pitch.z) + HEART);
}

/** Null is a swing and a miss. */
export function judgeSwing(
  swing: Swing,
  pitch: Pitch,
  batter: Batter,
  tuning: Tuning,
  random: Random,
): Hit | null {
  const late = swingTiming(swing.began, pitch) / tuning.swingWindow;
  if (Math.abs(late) > 1) return null;

  const reach = reachFor(pitch);
  const against = -swing.aimX * clamp(pitch.x / ZONE.halfWidth, -1, 1);
  const stray = STRAY.best * pitch.bite / tuning.sweetSpot *
    (1 + STRAY.contact * edge(batter.contact)) *
    (1 + STRAY.perMetreOfReach * reach) *
    (1 + STRAY.mistimed * late * late + STRAY.againstPitch * against);
  const under = normal(random, stray);
  if (Math.abs(under) > 1) return null;
  if (Math.abs(under) > NICK) return nicked(pitch, under, false, random);

  const squared = 1 - SPEED.offCentre * under * under - SPEED.mistimed * late * late -
    SPEED.perMetreOfReach * reach;
  const force = 1 + SPEED.power * edge(batter.power) +
    SPEED.pitch * (pitch.speed / tuning.pitchSpeed - ORDINARY_PITCH.speed);
  const launch = LAUNCH.level + LAUNCH.aim * swing.aimY + LAUNCH.offCentre * under +
    LAUNCH.perMetreHigh * (pitch.z - ZONE.middle) +
    LAUNCH.perMetreOfRise * (pitch.breakZ - ORDINARY_PITCH.rise) + normal(random, LAUNCH.luck);
  const spray = sideOf(batter.hand) * (SPRAY.pull - SPRAY.mistimed * late) +
    SPRAY.aim * swing.aimX + normal(random, SPRAY.luck);
  const speed = tuning.exitSpeed * force * Math.max(squared, WEAKEST_SHARE);
  return struck(pitch, speed, launch, spray, false);
}

export function offersAtBunt(pitch: Pitch): boolean {
  return outsideZone(pitch.x, pitch.z) <= BUNT_REACH;
}

/** Null is a miss. With no aim, the bunt goes toward one line or the other. */
export function judgeBunt(aimX: number, pitch: Pitch, tuning: Tuning, random: Random): Hit | null {
  const under = normal(random, BUNT.stray * pitch.bite / tuning.sweetSpot);
  if (Math.abs(under) > 1) return null;
  if (Math.abs(under) > NICK) return nicked(pitch, under, true, random);
  const side = Math.sign(aimX) || (chance(random, 0.5) ? 1 : -1);
  const speed = Math.max(BUNT.speed / 2, BUNT.speed + normal(random, BUNT.speedLuck));
  const spray = side * BUNT.spray + normal(random, BUNT.sprayLuck);
  return struck(pitch, speed, BUNT.launch + LAUNCH.offCentre * under, spray, true);
}
