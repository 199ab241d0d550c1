import { between, createRandom, TICK } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { forecastPath, forecastShot } from "../../rules/forecast.ts";
import { HOME } from "../../rules/table.ts";
import { Practice, randomPractice } from "./practice.ts";

/** Keeps the puck as it is, and reports on each tick of a whole swing once the mallet has settled. */
function overOneSwing(puck, look) {
  const practice = new Practice(puck, { x: puck.x > 0 ? -0.3 : 0.3, y: -0.7 });
  const pinned = { ...practice.state.puck };
  return Array.from({ length: 240 }, (_, tick) => {
    practice.step();
    Object.assign(practice.state.puck, pinned);
    return tick < 120 ? [] : [look(practice)];
  }).flat();
}

function pathOfPress({ state, tuning }) {
  return forecastPath(forecastShot(state, 0, tuning).puck, tuning);
}

test("in attack the mallet swings behind the puck, on an arc that does not shrink", () => {
  const spots = overOneSwing({ x: 0, y: -0.3 }, ({ state, tuning }) => {
    const { x, y } = state.mallets[0];
    expect(Math.hypot(x, y + 0.3) / (HOME - 0.3)).toBeCloseTo(tuning.arcShare, 1);
    return x;
  });
  expect(Math.min(...spots)).toBeLessThan(-0.2);
  expect(Math.max(...spots)).toBeGreaterThan(0.2);
});

test.each([-0.22, 0, 0.1])(
  "timing chooses a straight goal, a bank goal or a miss from x = %d",
  (x) => {
    const kinds = overOneSwing({ x, y: -0.3 }, (practice) => {
      const { goalOf, corners } = pathOfPress(practice);
      return goalOf !== 1 ? "miss" : corners.length > 2 ? "bank" : "straight";
    });
    expect(new Set(kinds)).toEqual(new Set(["straight", "bank", "miss"]));
  },
);

test.each([-0.3, -0.1, 0, 0.15])(
  "in defence it is further out than a puck at x = %d, and clears it",
  (x) => {
    const spots = overOneSwing({ x, y: -0.8, vy: -0.3 }, (practice) => {
      expect(practice.state.mallets[0].y).toBeGreaterThan(-0.8);
      expect(pathOfPress(practice).goalOf).not.toBe(0);
      return practice.state.mallets[0].y;
    });
    expect(Math.max(...spots) - Math.min(...spots)).toBeGreaterThan(0.01);
  },
);

test("the swing keeps its phase through a shot", () => {
  const [idle, shooting] = [0, 1].map((button) => {
    const practice = new Practice({ y: -0.1 });
    for (let tick = 0; tick < 40; tick++) practice.step(button);
    return practice.state.swing;
  });
  expect(shooting).toBe(idle);
});

test("an idle mallet never jumps, and never adds speed to the puck", () => {
  const random = createRandom(3);
  let [longestMove, greatestGain] = [0, 0];
  for (let trial = 0; trial < 500; trial++) {
    const practice = randomPractice(random, 4);
    const { puck, mallets: [mallet] } = practice.state;
    for (let tick = 0; tick < 200; tick++) {
      const [{ x, y }, speed] = [{ ...mallet }, Math.hypot(puck.vx, puck.vy)];
      practice.step();
      longestMove = Math.max(longestMove, Math.hypot(mallet.x - x, mallet.y - y));
      greatestGain = Math.max(greatestGain, Math.hypot(puck.vx, puck.vy) - speed);
    }
  }
  expect(longestMove / TICK).toBeLessThan(new Practice().tuning.idleSpeed + 0.001);
  expect(greatestGain).toBe(0);
});

test("a mallet that the puck has passed goes round it and its path", () => {
  const random = createRandom(4);
  const touched = [];
  for (let trial = 0; trial < 1000; trial++) {
    const x = between(random, -0.15, 0.15);
    const vy = -between(random, 0.1, 1.5);
    const puck = { x, y: between(random, -0.7, -0.4), vx: vy * between(random, -0.3, 0.3), vy };
    const mallet = { x: between(random, -0.4, 0.4), y: puck.y + between(random, 0.11, 0.3) };
    const practice = new Practice(puck, mallet);
    const { state } = practice;
    practice.until(() => state.phase !== "play" || state.rebounds > 0 || state.touches > 0);
    if (state.touches > 0) touched.push({ puck, mallet });
  }
  expect(touched.length).toBe(0);
});

test("it steps out of the way of a puck that will come back at it off the end rail", () => {
  const random = createRandom(5);
  let touched = 0;
  for (let trial = 0; trial < 500; trial++) {
    const puck = { x: between(random, 0.26, 0.4), y: -0.7, vy: -between(random, 1, 3) };
    const mallet = { x: puck.x + between(random, -0.04, 0.04), y: -0.55 };
    const practice = new Practice(puck, mallet);
    const { state } = practice;
    practice.until(() => state.touches > 0 || state.puck.y > -0.3 || state.clock > 60);
    if (state.touches > 0) touched++;
  }
  expect(touched).toBe(0);
});

test("a puck that is behind it hardly ever hits its back, however it rebounds", () => {
  const random = createRandom(6);
  let [passed, hitBack] = [0, 0];
  while (passed < 1000) {
    const practice = randomPractice(random, 3);
    const { state, state: { puck, mallets: [mallet] } } = practice;
    if (puck.y > mallet.y - 0.05 || puck.vy > 0) continue;
    passed++;
    practice.until(() => state.touches > 0 || state.phase !== "play" || state.clock > 90);
    if (state.touches > 0 && state.toucher === 0 && puck.y < mallet.y) hitBack++;
  }
  // A few are dealt too close to be dodged.
  expect(hitBack).toBeLessThan(10);
});
