/**
 * The ballpark, in metres. Home plate is the origin, y points at centre field, x at the first-base
 * side, and z is up.
 */

import { clamp, length, lerp } from "fieldhouse/rules";
import { FOOT } from "./units.ts";

export interface Spot {
  x: number;
  y: number;
}

export interface Point extends Spot {
  z: number;
}

export const BASE_PATH = 90 * FOOT;
const HALF_DIAGONAL = BASE_PATH * Math.SQRT1_2;

export const FIRST = 1;
export const SECOND = 2;
export const THIRD = 3;
export const HOME = 4;

/** By number. Home is both where a batter starts (0) and where a runner ends (4). */
export const BASES: readonly Spot[] = [
  { x: 0, y: 0 },
  { x: HALF_DIAGONAL, y: HALF_DIAGONAL },
  { x: 0, y: 2 * HALF_DIAGONAL },
  { x: -HALF_DIAGONAL, y: HALF_DIAGONAL },
  { x: 0, y: 0 },
];
export const BASE_NAMES = ["home", "first", "second", "third", "home"] as const;

export const MOUND: Spot = { x: 0, y: 60.5 * FOOT };
/** The dirt ends this far from the mound. */
export const INFIELD_RADIUS = 95 * FOOT;
/** A pitch is a strike if its centre crosses y = 0 within this box. */
export const ZONE = { halfWidth: 0.253, middle: 0.77, halfHeight: 0.31 } as const;
/** How far from the middle of the plate a batter stands. A right-hander is on the −x side. */
export const BATTER_OFFSET = 0.85;

/** The fielding positions. A fielder's number is one less than a scorer's. */
export const POSITIONS = ["P", "C", "1B", "2B", "3B", "SS", "LF", "CF", "RF"] as const;
export const POSITION_NAMES = [
  "pitcher",
  "catcher",
  "first baseman",
  "second baseman",
  "third baseman",
  "shortstop",
  "left fielder",
  "centre fielder",
  "right fielder",
] as const;
export const PITCHER = 0;
export const CATCHER = 1;
export const FIRST_BASEMAN = 2;
export const SECOND_BASEMAN = 3;
export const THIRD_BASEMAN = 4;
export const SHORTSTOP = 5;
export const LEFT_FIELDER = 6;
export const CENTRE_FIELDER = 7;
export const RIGHT_FIELDER = 8;

/** Where each fielder stands for a pitch. */
export const POSTS: readonly Spot[] = [
  MOUND,
  { x: 0, y: -1.2 },
  { x: 19, y: 27.5 },
  { x: 9.5, y: 43.5 },
  { x: -18.5, y: 28.5 },
  { x: -9.5, y: 43.5 },
  { x: -42, y: 82 },
  { x: 0, y: 99 },
  { x: 42, y: 82 },
];

export const WALL_HEIGHT = 2.5;
const RIGHT_WALL: readonly Spot[] = [
  { x: 9, y: -16 },
  { x: 42, y: 19 },
  { x: 75, y: 64 },
  { x: 71, y: 71 },
  { x: 44, y: 105 },
  { x: 15, y: 121 },
];
/** The corners of the wall, anticlockwise from the backstop. The foul poles are at (±71, 71). */
export const WALL: readonly Spot[] = [
  ...RIGHT_WALL,
  ...RIGHT_WALL.map(({ x, y }) => ({ x: -x, y })).reverse(),
];

export function distance(from: Spot, to: Spot): number {
  return length(to.x - from.x, to.y - from.y);
}

export function between(from: Spot, to: Spot, share: number): Spot {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

export function isOutfielder(fielder: number): boolean {
  return fielder >= LEFT_FIELDER;
}

/** Where a runner is who has come `along` metres round the bases. */
export function spotAlong(along: number): Spot {
  const base = clamp(Math.floor(along / BASE_PATH), 0, THIRD);
  return between(BASES[base], BASES[base + 1], along / BASE_PATH - base);
}
