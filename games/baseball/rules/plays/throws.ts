/** How the fielders get the ball to a base, and how long it takes them. */

import { TICK, ticksIn } from "fieldhouse/rules";
import {
  BASES,
  between,
  CATCHER,
  distance,
  FIRST,
  FIRST_BASEMAN,
  isOutfielder,
  MOUND,
  PITCHER,
  POSTS,
  SECOND,
  SECOND_BASEMAN,
  SHORTSTOP,
  type Spot,
  THIRD,
  THIRD_BASEMAN,
} from "../field.ts";
import { type Forecast, REACH } from "./forecast.ts";
import { sprintTicks } from "./sprint.ts";

/** Who has the ball, where, and since which tick. */
export interface Possession {
  fielder: number;
  spot: Spot;
  tick: number;
}

/** One throw, or one run with the ball, and the possession that it leads to. */
export interface Leg extends Possession {
  from: Possession;
  release: number;
  /** Null for a throw to the relay. */
  base: number | null;
  manner: "throw" | "carry" | "wild";
}

/** When the fielders who are not after the ball set off for their bases. */
export const COVER_TICK = ticksIn(0.2);
/** From glove to release. */
const TRANSFER = {
  infield: ticksIn(0.72),
  /** Added for an infielder who has had to range as far as `FULL_RANGE`. */
  offBalance: ticksIn(0.8),
  toss: ticksIn(0.45),
  pivot: ticksIn(0.72),
  outfield: ticksIn(0.92),
  /** Added for an outfielder who has had to play the ball off the wall. */
  carom: ticksIn(0.9),
  carry: ticksIn(0.2),
};
/** A receiver is at the base this long before the ball. */
const SET_TICKS = 4;
/** In metres. */
const FULL_RANGE = 12;
const LONGEST_TOSS = 10;
const LONGEST_THROW = 84;
const RELAY_DEPTH = 42;
const BESIDE_BAG = 0.6;
/** A short throw is soft: m/s, and m/s for each metre. */
const SOFT = { least: 9, perMetre: 0.9 };
/** Drag doubles the time of a throw of this many metres. */
const DRAG_DISTANCE = 420;

/** Where a fielder stands to take a throw: a foot on the bag, out of the runner's way. */
export const STATIONS: readonly Spot[] = BASES.map((base) =>
  between(base, MOUND, BESIDE_BAG / distance(base, MOUND))
);

export function covererOf(base: number, { fielder, spot, hit }: Forecast): number {
  switch (base) {
    case FIRST:
      if (fielder !== FIRST_BASEMAN) return FIRST_BASEMAN;
      return hit.bunt ? SECOND_BASEMAN : PITCHER;
    case SECOND:
      if (fielder === SHORTSTOP || fielder === THIRD_BASEMAN) return SECOND_BASEMAN;
      return isOutfielder(fielder) && spot.x < 0 ? SECOND_BASEMAN : SHORTSTOP;
    case THIRD:
      return fielder === THIRD_BASEMAN ? SHORTSTOP : THIRD_BASEMAN;
    default:
      return fielder === CATCHER ? PITCHER : CATCHER;
  }
}

export function firstPossession({ fielder, spot, tick }: Forecast): Possession {
  return { fielder, spot, tick };
}

function transferTicks(forecast: Forecast, from: Possession, metres: number): number {
  if (from.fielder !== forecast.fielder) return TRANSFER.pivot;
  if (isOutfielder(from.fielder)) {
    return TRANSFER.outfield + (forecast.offWall ? TRANSFER.carom : 0);
  }
  if (metres < LONGEST_TOSS) return TRANSFER.toss;
  const ranged = Math.min(distance(POSTS[from.fielder], from.spot) / FULL_RANGE, 1);
  return TRANSFER.infield + Math.round(TRANSFER.offBalance * ranged * ranged);
}

function throwTo(
  forecast: Forecast,
  from: Possession,
  fielder: number,
  spot: Spot,
  base: number | null,
  notBefore: number,
): Leg {
  const { fielders } = forecast.situation;
  const metres = distance(from.spot, spot);
  const speed = Math.min(fielders[from.fielder].arm, SOFT.least + SOFT.perMetre * metres);
  const flight = Math.max(
    SET_TICKS,
    Math.ceil(metres / speed * (1 + metres / DRAG_DISTANCE) / TICK),
  );
  const covered = COVER_TICK + SET_TICKS +
    sprintTicks(distance(POSTS[fielder], spot), fielders[fielder].speed);
  const soonest = from.tick + transferTicks(forecast, from, metres) + flight;
  const tick = Math.max(soonest, covered, notBefore);
  return { from, fielder, spot, tick, release: tick - flight, base, manner: "throw" };
}

/** The throw to a base, through a relay if it is a long one, arriving no sooner than `notBefore`. */
export function throwsTo(forecast: Forecast, from: Possession, base: number, notBefore = 0): Leg[] {
  const station = STATIONS[base];
  const receiver = covererOf(base, forecast);
  const metres = distance(from.spot, station);
  if (metres <= LONGEST_THROW || !isOutfielder(from.fielder)) {
    return [throwTo(forecast, from, receiver, station, base, notBefore)];
  }
  const relay = covererOf(SECOND, forecast) === SHORTSTOP ? SECOND_BASEMAN : SHORTSTOP;
  const spot = between(station, from.spot, RELAY_DEPTH / metres);
  const first = throwTo(forecast, from, relay, spot, null, 0);
  return [first, throwTo(forecast, first, receiver, station, base, notBefore)];
}

export function carryTo(forecast: Forecast, from: Possession, base: number): Leg {
  const { fielder } = from;
  const spot = STATIONS[base];
  const release = from.tick + TRANSFER.carry;
  // The fielder may have taken the ball at full stretch, a stride further off.
  const metres = distance(from.spot, spot) + REACH.side;
  const tick = release + sprintTicks(metres, forecast.situation.fielders[fielder].speed);
  return { from, fielder, spot, tick, release, base, manner: "carry" };
}

/** The soonest that the ball could be at a base, were it thrown straight there. */
export function soonestAt(forecast: Forecast, base: number): number {
  return throwsTo(forecast, firstPossession(forecast), base).at(-1)!.tick;
}
