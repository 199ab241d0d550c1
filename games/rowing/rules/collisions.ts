/** Moves the boats and logs, among the few banks and rocks that are near them. */

import { atan2, type Body, box, stepBodies } from "fieldhouse/rules";
import type { Course } from "./courses.ts";
import { HULL, hullSolid, logSolid } from "./hull.ts";
import { acrossOf, aheadOf, pointOn, sectionAt } from "./river.ts";
import type { Afloat, Boat } from "./state.ts";
import type { Tuning } from "./tuning.ts";

/** A bank is a thick slab laid beside whatever nears it, so it has no seams to catch or cross. */
const BANK_METRES = 8;
const BANK = { shape: box(BANK_METRES, BANK_METRES), mass: Infinity };
/** In metres along the river. */
const ROCK_RANGE = 8;
/** A touch that closes slower than this, in m/s, is a scrape and makes no noise. */
const BUMP_SPEED = 0.9;

function bankBeside(course: Course, body: Afloat): Body | null {
  const section = sectionAt(course.river, body.along);
  const across = acrossOf(section, body);
  if (Math.abs(across) + HULL.radius < section.halfWidth) return null;
  const { x, y } = pointOn(section, Math.sign(across) * (section.halfWidth + BANK_METRES / 2));
  return { solid: BANK, motion: { x, y, vx: 0, vy: 0, angle: atan2(section.ty, section.tx) } };
}

function addScenery(bodies: Body[], course: Course, afloat: readonly Afloat[]): void {
  for (const body of afloat) {
    const bank = bankBeside(course, body);
    if (bank) bodies.push(bank);
  }
  for (const rock of course.rocks) {
    for (const { along } of afloat) {
      if (Math.abs(along - rock.along) > ROCK_RANGE) continue;
      bodies.push(rock);
      break;
    }
  }
}

export function moveAfloat(
  boats: readonly Boat[],
  logs: readonly Afloat[],
  course: Course | null,
  tuning: Tuning,
): void {
  const hull = hullSolid(tuning);
  const bodies: Body[] = boats.map((motion) => ({ solid: hull, motion }));
  for (const motion of logs) bodies.push({ solid: logSolid(tuning), motion });
  const afloat = logs.length > 0 ? [...boats, ...logs] : boats;
  if (course) addScenery(bodies, course, afloat);

  for (const { a, b, speed } of stepBodies(bodies)) {
    if (speed < BUMP_SPEED) continue;
    if (a < boats.length) boats[a].bumps++;
    if (b < boats.length) boats[b].bumps++;
  }
  if (!course) return;
  // Progress is followed from tick to tick, so a nearer reach across a hairpin is never mistaken.
  for (const body of afloat) body.along += aheadOf(sectionAt(course.river, body.along), body);
}
