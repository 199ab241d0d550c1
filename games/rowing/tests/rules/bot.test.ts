import { createBot, median } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { COURSES, START } from "../../rules/courses.ts";
import { rowing } from "../../rules/game.ts";
import { createMatch, rowFor, steady, steering } from "./crew.ts";

function withPartner(level, seat, course = "willow") {
  const match = createMatch({ course });
  match.bots[seat] = createBot(rowing, level, seat, match.setup, 1);
  return match;
}

/** The median time between the two rowers' catches, in seconds. */
function typicalGap(match, seconds, sticks) {
  const gaps = [];
  rowFor(match, seconds, sticks, ({ rowers: [left, right] }) => {
    if (match.world.tick === left.caughtAt + 25) {
      gaps.push(Math.abs(left.caughtAt - right.caughtAt));
    }
  });
  return median(gaps) / 60;
}

test.each([22, 30, 38, 48])("a bot keeps time with a person at %d strokes a minute", (rate) => {
  const match = withPartner("normal", 1);
  expect(typicalGap(match, 60, [steering(match, rate)])).toBeLessThan(0.12);
});

test("a bot follows a change of rate", () => {
  const match = withPartner("hard", 1);
  rowFor(match, 20, [steering(match, 39)]);
  rowFor(match, 8, [steering(match, 25)]);
  expect(typicalGap(match, 20, [steering(match, 25)])).toBeLessThan(0.12);
});

test("a bot does not row off with a partner who has stopped", () => {
  const boat = rowFor(withPartner("hard", 0), 30, []);
  expect(boat.along).toBeLessThan(START + 20);
  expect(Math.abs(boat.angle)).toBeLessThan(1);
});

test.each(Object.keys(COURSES))("on %s a bot steers home a person who only pulls", (course) => {
  for (const seat of [0, 1]) {
    const sticks = [steady(30), steady(30)].with(seat, null);
    const boat = rowFor(withPartner("normal", seat, course), 240, sticks);
    expect(boat.finishMs).toBeGreaterThan(0);
    expect(boat.misses).toBeLessThan(COURSES[course].gates.length / 2);
  }
});

test("a bot matches a partner whose strokes are weak", () => {
  const boat = rowFor(withPartner("hard", 1), 240, [steady(32, { radius: 0.75 })]);
  expect(boat.finishMs).toBeGreaterThan(0);
  expect(boat.misses).toBeLessThanOrEqual(1);
});
