import { chance, createRandom } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { GOAL_LINE, HALF_LENGTH, HALF_WIDTH, POST_RADIUS } from "../../rules/table.ts";
import { Practice, randomPractice } from "./practice.ts";

/** Rounding to 32 bits may leave an overlap this deep, in m. */
const SLACK = 1e-5;

function findFault({ state: { puck, mallets, phase }, tuning }) {
  const [across, along] = [Math.abs(puck.x), Math.abs(puck.y)];
  const fromPost = Math.max(0, tuning.goalWidth / 2 + POST_RADIUS - across);
  if (!(across <= HALF_WIDTH - tuning.puckRadius + SLACK)) return "in a side rail";
  if (!(along <= GOAL_LINE + SLACK)) return "off the end";
  if (Math.hypot(fromPost, GOAL_LINE - along) < tuning.puckRadius + POST_RADIUS - SLACK) {
    return "in an end rail";
  }
  for (const [seat, { x, y }] of mallets.entries()) {
    const depth = seat === 0 ? -y : y;
    const edge = tuning.malletRadius - SLACK;
    if (Math.abs(x) > HALF_WIDTH - edge || depth < edge || depth > HALF_LENGTH - edge) {
      return "mallet out of its half";
    }
    const apart = Math.hypot(puck.x - x, puck.y - y);
    if (phase === "play" && apart < edge + tuning.puckRadius) return "in a mallet";
  }
  return null;
}

test.each([1, 10, 100, 10_000])(
  "at up to %d m/s the puck stays on the table and out of things",
  (speed) => {
    const random = createRandom(speed);
    const faults = [];
    for (let trial = 0; trial < 300; trial++) {
      const practice = randomPractice(random, speed);
      const buttons = [0, 0];
      for (let tick = 0; tick < 240; tick++) {
        for (const seat of [0, 1]) if (chance(random, 0.05)) buttons[seat] ^= 1;
        practice.step(...buttons);
        const fault = findFault(practice);
        if (fault) faults.push({ trial, tick, fault });
      }
    }
    expect(faults.slice(0, 3)).toEqual([]);
  },
);

test.each([20, 500, 1e6])("a puck at %d m/s does not pass through a mallet", (speed) => {
  const practice = new Practice({ y: -0.2, vy: -speed }, { x: 0, y: -0.5 });
  practice.step();
  expect(practice.state.touches).toBeGreaterThan(0);
  expect(practice.state.mallets[1].goals).toBe(0);
});

test("a puck at rest can be played from anywhere in a half, corners and goal mouth included", () => {
  const stuck = [];
  for (const x of [-0.458, -0.3, -0.14, 0, 0.14, 0.3, 0.458]) {
    for (const y of [-0.958, -0.9, -0.8, -0.5, -0.1, -0.001]) {
      const practice = new Practice({ x, y }, { x: 0.15, y: -0.65 });
      const { state } = practice;
      const freed = () => Math.hypot(state.puck.x - x, state.puck.y - y) > 0.25;
      for (let attempt = 0; attempt < 4 && !freed(); attempt++) {
        for (let tick = 0; tick < 90 && !freed(); tick++) practice.step(Number(tick >= 50));
      }
      if (!freed() || state.phase !== "play") stuck.push({ x, y, phase: state.phase });
    }
  }
  expect(stuck).toEqual([]);
});

test("the puck slows gradually, and comes to rest", () => {
  const practice = new Practice({ y: 0.01, vx: 0.3 });
  practice.step();
  expect(practice.state.puck.vx).toBeGreaterThan(0.29);
  expect(practice.until(() => (practice.state.clock = 0, practice.state.puck.vx === 0)))
    .toBeLessThan(600);
});

test("a post turns the puck aside, where an end rail sends it straight back", () => {
  const [post, rail] = [0.18, 0.35].map((x) => {
    const practice = new Practice({ x, y: -0.9, vy: -2 }, { x: -0.4, y: -0.1 });
    practice.until(() => practice.state.rebounds > 0);
    return practice.state.puck;
  });
  expect(post.vx).toBeLessThan(-0.5);
  expect(rail.vx).toBe(0);
  expect(rail.vy).toBeGreaterThan(1.5);
});
