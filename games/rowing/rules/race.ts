/** The rules of the course: gates in order, the finish, and a tow for a boat that is stuck. */

import { atan2, clamp, TICK, TICK_MS, ticksIn } from "fieldhouse/rules";
import { type Course, fairwayAt } from "./courses.ts";
import { HULL } from "./hull.ts";
import { acrossOf, type Place, pointOn, riverLength, sectionAt } from "./river.ts";
import type { Afloat, Boat } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** A crew that has stopped rowing is resting, not stuck. */
const STROKES_IN_VAIN = 4;
/** How far inside the river's ends a tow leaves a boat, in metres. */
const END_MARGIN = 20;

/** At rest at a place, facing downstream. */
export function afloatAt({ river }: Course, { along, across }: Place): Afloat {
  const section = sectionAt(river, along);
  const angle = atan2(section.ty, section.tx);
  return { ...pointOn(section, across), angle, vx: 0, vy: 0, spin: 0, along };
}

/** How far along the course a boat's bow has come. */
function bowAlong(boat: Boat): number {
  return boat.along + HULL.halfWidth;
}

function call(boat: Boat, what: Boat["call"], tick: number): void {
  boat.call = what;
  boat.callAt = tick;
}

function takeGate(boat: Boat, course: Course, tick: number, tuning: Tuning): void {
  const gate = course.gates.at(boat.gates);
  if (!gate || boat.along < gate.along) return;
  const across = acrossOf(sectionAt(course.river, gate.along), boat);
  const missed = Math.abs(across - gate.across) > course.gateWidth / 2;
  boat.gates++;
  call(boat, missed ? "miss" : "gate", tick);
  if (!missed) return;
  boat.misses++;
  boat.penaltyMs += Math.round(tuning.gatePenalty * 1000);
}

function finish(boat: Boat, course: Course, tick: number): void {
  const past = bowAlong(boat) - course.finish;
  if (past < 0 || boat.gates < course.gates.length) return;
  // The line is crossed within the tick, which is what separates a close finish.
  const { tx, ty } = sectionAt(course.river, course.finish);
  const travel = (boat.vx * tx + boat.vy * ty) * TICK;
  const early = travel > past ? past / travel : 0;
  boat.finishMs = Math.round((tick + 1 - early) * TICK_MS) + boat.penaltyMs;
  call(boat, "finish", tick);
}

function towIfStuck(boat: Boat, course: Course, tick: number, tuning: Tuning): void {
  const { headway, rowers } = boat;
  const strokes = rowers[0].strokes + rowers[1].strokes;
  const end = riverLength(course.river);
  const stuck = tick - headway.tick > ticksIn(tuning.towAfter) &&
    strokes - headway.strokes >= STROKES_IN_VAIN;
  if (stuck || boat.along < 0 || boat.along > end) {
    const along = clamp(boat.along, END_MARGIN, end - END_MARGIN);
    Object.assign(boat, afloatAt(course, { along, across: fairwayAt(course, along) }));
    call(boat, "tow", tick);
  } else if (boat.along < headway.metre + 1) return;
  headway.metre = Math.floor(boat.along);
  headway.tick = tick;
  headway.strokes = strokes;
}

/** Applies the rules to a boat that has just moved. Returns whether there was a call. */
export function umpire(boat: Boat, course: Course, tick: number, tuning: Tuning): boolean {
  if (boat.finishMs > 0) return false;
  towIfStuck(boat, course, tick, tuning);
  takeGate(boat, course, tick, tuning);
  finish(boat, course, tick);
  return boat.call !== "none" && boat.callAt === tick;
}

/** A boat's place as things stand, from 0: finishers by their times, then the rest by distance. */
export function placeOf(boats: readonly Boat[], boat: Boat): number {
  const leads = (other: Boat) =>
    other.finishMs > 0
      ? boat.finishMs === 0 || other.finishMs < boat.finishMs
      : boat.finishMs === 0 && other.along > boat.along;
  return boats.filter(leads).length;
}
