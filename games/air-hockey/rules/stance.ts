/**
 * Where an idle mallet wants to be: on an arc around the puck. All here is in the player's own
 * view, with their goal at −y. A bearing is the direction from puck to mallet: 0 points straight at
 * the player's goal line, and it grows toward +x.
 */

import {
  atan2,
  clamp,
  cos,
  DEGREE,
  length,
  lerp,
  type Point,
  sin,
  smoothstep,
} from "fieldhouse/rules";
import type { Puck } from "./state.ts";
import { HALF_LENGTH, HOME } from "./table.ts";
import type { Tuning } from "./tuning.ts";

/** Both are further out than the puck, and short of straight in front, where it would rebound. */
const NEAREST_DEFENCE_BEARING = 98 * DEGREE;
const FURTHEST_DEFENCE_BEARING = 150 * DEGREE;
/** Nearer the goal line than this, in m, there is no room to get behind the puck. */
const NO_ROOM_DEPTH = 0.2;
/** The change to defence takes this many m of the puck's travel. */
const BLEND_DEPTH = 0.08;
/** At this speed, in m/s, a puck clearly has a heading, and a path to stay on one side of. */
const HEADING_SPEED = 0.25;

/** From 0 in the attack position to 1 in the defence position. */
function defenceShare(puck: Puck, tuning: Tuning): number {
  const depth = puck.y + HALF_LENGTH;
  if (depth > tuning.defenceDepth + BLEND_DEPTH) return 0;
  const edge = lerp(NO_ROOM_DEPTH, tuning.defenceDepth, smoothstep(0, HEADING_SPEED, -puck.vy));
  return smoothstep(edge + BLEND_DEPTH, edge, depth);
}

/** The side of the puck to defend from: toward the middle, unless that is across its path. */
function defenceFlank(mallet: Point, puck: Puck, tuning: Tuning): number {
  const besideGoal = Math.abs(puck.x) > tuning.goalWidth / 2;
  if (besideGoal) return puck.x > 0 ? -1 : 1;
  const drift = puck.vy < -HEADING_SPEED ? (mallet.y - puck.y) * puck.vx / puck.vy : 0;
  return mallet.x < puck.x + drift ? -1 : 1;
}

/** Every bearing of this swing sends the puck wide of the post on its far side. */
function defenceBearing(mallet: Point, puck: Puck, sway: number, tuning: Tuning): number {
  const flank = defenceFlank(mallet, puck, tuning);
  const toPost = Math.max(0, puck.x * flank + tuning.goalWidth / 2 + 2 * tuning.puckRadius);
  const overPost = atan2(toPost, -(puck.y + HALF_LENGTH));
  const furthest = clamp(overPost, NEAREST_DEFENCE_BEARING, FURTHEST_DEFENCE_BEARING);
  return flank * lerp(NEAREST_DEFENCE_BEARING, furthest, (1 + sway * flank) / 2);
}

/** `sway` is the swing's position, from −1 to 1. */
export function stanceSpot(mallet: Point, puck: Puck, sway: number, tuning: Tuning): Point {
  // Measured to the home spot rather than to the mallet, the radius does not shrink tick by tick.
  const homeX = -puck.x;
  const homeY = -HOME - puck.y;
  const toHome = length(homeX, homeY);
  const clear = tuning.malletRadius + tuning.puckRadius + tuning.clearance;
  const radius = Math.max(tuning.arcShare * toHome, clear);
  const swing = sway * Math.min(tuning.swingAngle * DEGREE, tuning.swingReach / radius);

  const defence = defenceShare(puck, tuning);
  if (defence === 0) {
    // The usual case turns the line to home directly, which spares an arctangent.
    const across = sin(swing) * radius / toHome;
    const along = cos(swing) * radius / toHome;
    return {
      x: puck.x + homeX * along - homeY * across,
      y: puck.y + homeY * along + homeX * across,
    };
  }
  const attackBearing = atan2(homeX, -homeY) + swing;
  const bearing = lerp(attackBearing, defenceBearing(mallet, puck, sway, tuning), defence);
  return { x: puck.x + radius * sin(bearing), y: puck.y - radius * cos(bearing) };
}
