import { DEGREE } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { WALL_HEIGHT } from "../../rules/field.ts";
import { carryOf, fly, launchOf } from "../../rules/plays/flight.ts";
import { physicsOf } from "../../rules/plays/situation.ts";
import { FOOT, MPH, RPM } from "../../rules/units.ts";
import { TUNING } from "./ballgame.ts";

const physics = physicsOf(TUNING);

function hit(mph, degrees) {
  return launchOf({
    speed: mph * MPH,
    launch: degrees * DEGREE,
    spray: 0,
    height: 0.9,
    bunt: false,
  });
}

/** What the ball meets until it stops or leaves, with repeats run together. */
function journey(ball) {
  const events = [];
  while (events.at(-1) !== "over" && Math.hypot(ball.vx, ball.vy, ball.vz) > 0) {
    const met = fly(ball, physics);
    if (met && met !== events.at(-1)) events.push(met);
  }
  return events;
}

test.each([
  [90, [306, 355, 340]],
  [100, [362, 406, 381]],
  [110, [416, 453, 419]],
])("from %i mph with 2,500 rpm of backspin, it carries within 2%% of %j ft", (mph, carries) => {
  [15, 27.5, 40].forEach((degrees, index) => {
    const feet = carryOf({ ...hit(mph, degrees), spin: 2500 * RPM }, physics) / FOOT;
    expect(Math.abs(feet / carries[index] - 1)).toBeLessThan(0.02);
  });
});

test("backspin makes a fly ball carry", () => {
  expect(carryOf(hit(100, 25), physics)).toBeGreaterThan(
    1.1 * carryOf({ ...hit(100, 25), spin: 0 }, physics),
  );
});

test("a soft grounder bounces, rolls and stops", () => {
  expect(journey(hit(50, -8))).toEqual(["bounce", "roll"]);
});

test("a ball that is too low for the wall comes back off it, and a higher one leaves", () => {
  const nearWall = (z) => ({ x: 0, y: 120, z, vx: 0, vy: 20, vz: 0, spin: 0 });
  const low = nearWall(WALL_HEIGHT - 0.3);
  expect(journey(low)).toEqual(["wall", "bounce", "roll"]);
  expect(low.y).toBeLessThan(118);
  expect(journey(nearWall(WALL_HEIGHT + 0.3))).toEqual(["over"]);
});
