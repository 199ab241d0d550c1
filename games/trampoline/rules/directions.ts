import { atan2, DEGREE } from "fieldhouse/rules";

/** Anticlockwise from the right. A direction is a place in this list. */
export const DIRECTIONS = [
  "right",
  "up-right",
  "up",
  "up-left",
  "left",
  "down-left",
  "down",
  "down-right",
] as const;
export type DirectionName = typeof DIRECTIONS[number];

export const SECTOR_DEGREES = 360 / DIRECTIONS.length;

/** The direction whose sector holds an angle. A boundary belongs to the sector anticlockwise. */
export function sectorOf(degrees: number): number {
  const count = DIRECTIONS.length;
  return (Math.floor(degrees / SECTOR_DEGREES + 0.5) % count + count) % count;
}

/** The direction of a stroke that went `right` and `up`. */
export function directionOf(right: number, up: number): number {
  return sectorOf(atan2(up, right) / DEGREE);
}
