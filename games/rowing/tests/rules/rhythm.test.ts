import { expect, test } from "vitest";
import { COURSES, START } from "../../rules/courses.ts";
import { onRim } from "../../rules/keyboard-stick.ts";
import { createMatch, rowFor, steady, steering } from "./crew.ts";

/** In m/s, over the second half of a minute on still water. */
function cruisingSpeed(stick) {
  const match = createMatch({ mode: "practice" });
  const from = rowFor(match, 30, [stick, stick]).x;
  return (rowFor(match, 30, [stick, stick]).x - from) / 30;
}

const spinning = (perSecond) => (t, paddle) => onRim(paddle, 2 * Math.PI * perSecond * t);
const waggling = (perSecond) => (t, paddle) =>
  onRim(paddle, Math.PI * (1 - Math.cos(2 * Math.PI * perSecond * t)) / 2);

test("a good crew holds about 5 m/s, and is fastest at 30 to 40 strokes a minute", () => {
  const speeds = new Map([20, 25, 30, 35, 40, 45, 55].map((n) => [n, cruisingSpeed(steady(n))]));
  for (const rate of [30, 35, 40]) expect(Math.abs(speeds.get(rate) - 4.9)).toBeLessThan(0.6);
  const best = [...speeds].sort((a, b) => b[1] - a[1])[0][0];
  expect([30, 35, 40]).toContain(best);
});

test.each([
  ["spinning slowly", spinning(0.6)],
  ["spinning fast", spinning(4)],
  ["waggling along the rim", waggling(2)],
  ["waggling through the centre", (t) => ({ x: Math.sin(20 * t), y: 0.4 * Math.cos(20 * t) })],
  ["snatching strokes with no rest", steady(150, { sweep: 0.2 })],
])("rowing with rests beats %s over a course", (_, stick) => {
  const proper = createMatch();
  const { finishMs } = rowFor(proper, 200, [steering(proper, 35), steering(proper, 35)]);
  const { along } = rowFor(createMatch(), finishMs / 1000, [stick, stick]);
  expect(along - START).toBeLessThan(0.75 * (COURSES.willow.finish - START));
  // On open water, where not steering costs it nothing.
  expect(cruisingSpeed(stick)).toBeLessThan(0.75 * cruisingSpeed(steady(35)));
});

test.each(Object.keys(COURSES))("on %s a crew in time is at least 15% faster", (course) => {
  const [inTime, outOfTime] = [0, 0.5].map((delay) => {
    const match = createMatch({ course });
    const boat = rowFor(match, 300, [steering(match, 35), steering(match, 35, delay)]);
    expect(boat.finishMs).toBeGreaterThan(0);
    return boat.finishMs - boat.penaltyMs;
  });
  expect(outOfTime / inTime).toBeGreaterThan(1.15);
  expect(inTime).toBeGreaterThan(60_000);
  expect(inTime).toBeLessThan(180_000);
});

test.each([[0, -1], [1, 1]])("paddle %d alone goes in circles", (paddle, way) => {
  const sticks = [null, null].with(paddle, steady(35));
  let [turned, furthest] = [0, 0];
  rowFor(createMatch({ mode: "practice" }), 120, sticks, ({ x, y, spin }) => {
    turned += way * spin / 60;
    furthest = Math.max(furthest, Math.hypot(x, y));
  });
  expect(turned).toBeGreaterThan(3 * 2 * Math.PI);
  expect(furthest).toBeLessThan(35);
});
