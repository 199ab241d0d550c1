import { createBot } from "fieldhouse/rules";
import fc from "fast-check";
import { expect, test } from "vitest";
import { COURSES, fairwayAt, START } from "../../rules/courses.ts";
import { rowing } from "../../rules/game.ts";
import { afloatAt } from "../../rules/race.ts";
import { acrossOf, aheadOf, pointAt, sectionAt } from "../../rules/river.ts";
import { createMatch, rowFor, steady, steering } from "./crew.ts";

const courses = Object.entries(COURSES);
const { willow } = COURSES;

/** Puts a boat somewhere on its course, with the gates above that place behind it. */
function put(match, side, place, changes = {}) {
  const course = COURSES[match.setup.options.course];
  const gates = course.gates.filter(({ along }) => along < place.along).length;
  const boat = match.world.state.boats[side];
  boat.headway.metre = Math.floor(place.along);
  return Object.assign(boat, afloatAt(course, place), { gates }, changes);
}

function gliding(match, side, place, speed) {
  const { tx, ty } = sectionAt(willow.river, place.along);
  return put(match, side, place, { vx: speed * tx, vy: speed * ty });
}

test.each(courses)("%s has its gates in the water, and a fairway clear of rocks", (_, course) => {
  for (const { along, across } of course.gates) {
    const { halfWidth } = sectionAt(course.river, along);
    expect(Math.abs(across) + course.gateWidth / 2).toBeLessThan(halfWidth);
    expect(along).toBeLessThan(course.finish);
  }
  for (const { along, motion, solid } of course.rocks) {
    const { x, y } = pointAt(course.river, { along, across: fairwayAt(course, along) });
    expect(Math.hypot(x - motion.x, y - motion.y) - solid.shape.radius).toBeGreaterThan(3.5);
  }
});

test("a gate counts once, and one that is missed adds its penalty to the time", () => {
  const [{ along }] = willow.gates;
  const through = createMatch();
  gliding(through, 0, { along: along - 2, across: 5 }, 4);
  expect(rowFor(through, 1, [])).toMatchObject({ gates: 1, call: "gate", penaltyMs: 0 });
  gliding(through, 0, { along: along - 2, across: 9 }, 4).gates = 1;
  expect(rowFor(through, 1, [])).toMatchObject({ gates: 1, penaltyMs: 0 });

  const round = createMatch();
  gliding(round, 0, { along: along - 2, across: 9 }, 4);
  expect(rowFor(round, 1, [])).toMatchObject({ gates: 1, call: "miss", penaltyMs: 4000 });
  gliding(round, 0, { along: willow.finish - 4, across: 0 }, 4);
  rowFor(round, 10, []);
  expect(round.outcome().scores[0]).toBeGreaterThan(5000);
  expect(round.outcome().scores[0]).toBeLessThan(6000);
});

test("boats that finish on the same tick are told apart by where they crossed", () => {
  const match = createMatch({ mode: "race", boats: 2 });
  const boats = [0, 1].map((side) =>
    gliding(match, side, { along: willow.finish - 2.45 + 0.02 * side, across: 3 - 6 * side }, 5)
  );
  rowFor(match, 10, []);
  expect(boats[0].callAt).toBe(boats[1].callAt);
  expect(match.outcome().ranks).toEqual([1, 0]);
});

test("a crew that never finishes has no time, and holds nobody up for more than a minute", () => {
  const match = createMatch({ mode: "race", boats: 2 });
  gliding(match, 1, { along: willow.finish - 4, across: 0 }, 4);
  rowFor(match, 62, []);
  expect(match.outcome()).toMatchObject({ ranks: [1, 0], scores: [null, expect.any(Number)] });
});

test("hulls collide, and a blow off centre spins both", () => {
  const match = createMatch({ mode: "race", boats: 2 });
  const rammer = gliding(match, 0, { along: 25, across: 1.2 }, 5);
  const rammed = put(match, 1, { along: 29, across: 0 }, { angle: 1.2 });
  rowFor(match, 1, []);
  expect([rammer.bumps, rammed.bumps]).not.toContain(0);
  expect(Math.abs(rammed.angle - 1.2)).toBeGreaterThan(0.3);
  expect(Math.abs(rammer.angle)).toBeGreaterThan(0.01);
});

test("the current carries a boat that is not rowed, and a log once a boat is near", () => {
  const match = createMatch();
  const [log] = match.world.state.logs;
  const start = log.along;
  rowFor(match, 2, []);
  expect(log.along).toBe(start);
  put(match, 0, { along: start - 30, across: 0 });
  expect(rowFor(match, 20, []).along).toBeGreaterThan(start - 27);
  expect(log.along).toBeGreaterThan(start + 5);
});

test("a crew that rows the wrong way is towed clear, and gains nothing by it", () => {
  const match = createMatch();
  put(match, 0, { along: START + 20, across: 0 }, { angle: Math.PI });
  const boat = rowFor(match, 7.1, [steady(35), steady(35)]);
  expect(boat.call).toBe("tow");
  expect(boat.angle).toBeCloseTo(0, 1);
  expect(boat.along).toBeLessThan(START + 20);
});

test.each(courses)("on %s a boat gets free from any rock, at any angle", (id, course) => {
  course.rocks.forEach(({ along, motion, solid }, i) => {
    const match = createMatch({ course: id });
    const across = acrossOf(sectionAt(course.river, along), motion);
    const boat = put(match, 0, { along: along - solid.shape.radius - 2, across });
    boat.angle += 0.9 * i;
    rowFor(match, 30, [steering(match, 35), steering(match, 35)]);
    expect(boat.along).toBeGreaterThan(along + 20);
  });
});

test("no boat leaves the river or skips a stretch of it, however fast it hits the bank", () => {
  const launch = fc.record({
    id: fc.constantFrom(...Object.keys(COURSES)),
    along: fc.integer({ min: START, max: 480 }),
    degrees: fc.integer({ min: 0, max: 359 }),
  });
  fc.assert(
    fc.property(launch, ({ id, along, degrees }) => {
      const tuning = { strokePower: 600, boatMass: 60, drag: 0.005, sideDrag: 0.02, bounce: 1 };
      const match = createMatch({ course: id, tuning });
      put(match, 0, { along, across: 0 }, { angle: degrees * Math.PI / 180 });
      let faults = 0;
      rowFor(match, 12, [steady(35), steady(35)], (boat) => {
        const section = sectionAt(COURSES[id].river, boat.along);
        if (Math.abs(acrossOf(section, boat)) > section.halfWidth) faults++;
        if (Math.abs(aheadOf(section, boat)) > 1) faults++;
      });
      expect(faults).toBe(0);
    }),
    { seed: 4, numRuns: 40 },
  );
});

test("practice is one seat with both paddles, and is scored in metres", () => {
  const match = createMatch({ mode: "practice" });
  match.bots[0] = createBot(rowing, "hard", 0, match.setup, 1);
  expect(rowing.cue(match.world.state, 0, match.setup).mode).toBe("practice");
  while (!match.outcome()) match.step();
  expect(match.outcome().scores[0]).toBeGreaterThan(2500);
});

test("a phone is told its side, its place and its partner's strokes", () => {
  const match = createMatch({ mode: "race", boats: 2 });
  rowFor(match, 4, [null, null, steady(30), null]);
  expect(rowing.cue(match.world.state, 3, match.setup))
    .toEqual({ mode: "right", status: "1st · Gates 0/7", buzzes: 2 });
  expect(rowing.cue(match.world.state, 0, match.setup))
    .toEqual({ mode: "left", status: "2nd · Gates 0/7", buzzes: 0 });
});
