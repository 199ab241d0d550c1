import { afterEach, expect, test, vi } from "vitest";
import { stepBodies } from "../../../shared/sim/bodies.ts";
import { between, createRandom } from "../../../shared/sim/random.ts";
import { box, disc } from "../../../shared/sim/shapes.ts";
import { TICK } from "../../../shared/sim/time.ts";

const GRAVITY = 20;
const player = { shape: box(0.8, 1.4, 0.15), mass: 70 };
const plank = { shape: box(3, 0.5), mass: 40, inertia: 30, bounce: 0.4, friction: 0.1 };
const ground = { shape: box(60, 4), mass: Infinity, friction: 1 };

const body = (solid, motion) => ({ solid, motion: { x: 0, y: 0, vx: 0, vy: 0, ...motion } });
const floor = () => body(ground, { y: -2 });

function fall(bodies, ticks) {
  let contacts = [];
  for (let tick = 0; tick < ticks; tick++) {
    for (const { solid, motion } of bodies) if (solid.mass < Infinity) motion.vy -= GRAVITY * TICK;
    contacts = stepBodies(bodies);
  }
  return contacts;
}

function tumblingPlanks(seed) {
  const random = createRandom(seed);
  const planks = [1, 2, 3, 4, 5].map((level) =>
    body(plank, { x: between(random, -1, 1), y: 2 * level, spin: between(random, -3, 3) })
  );
  return [floor(), ...planks];
}

afterEach(() => vi.restoreAllMocks());

test("a body that touches nothing moves and turns at its own speed", () => {
  const lone = body(plank, { vx: 6, vy: -3, angle: 0, spin: 1.2 });
  expect(stepBodies([lone, body(player, { x: 20 })])).toEqual([]);
  expect(lone.motion).toEqual({ x: 0.1, y: -0.05, vx: 6, vy: -3, angle: 0.02, spin: 1.2 });
});

test("upright bodies stand on each other, and each contact says which way is up", () => {
  const stack = [0, 1, 2].map((level) => body(player, { x: level / 10, y: 0.8 + 1.6 * level }));
  const contacts = fall([...stack, floor()], 240);
  stack.forEach(({ motion }, level) => {
    expect(motion.y).toBeCloseTo(0.7 + 1.4 * level, 1);
    expect(motion.x).toBeCloseTo(level / 10, 6);
    expect(motion.spin).toBeUndefined();
  });
  expect(contacts.map(({ a, b, normal }) => [a, b, normal.y])).toEqual([
    [0, 1, -1],
    [0, 3, 1],
    [1, 2, -1],
  ]);
});

test("a collision keeps momentum, bounces as declared and reports the closing speed", () => {
  const light = body({ ...player, bounce: 0.5 }, { x: -0.42, vx: 4 });
  const heavy = body({ ...player, mass: 210 }, { x: 0.42 });
  const [contact] = stepBodies([light, heavy]);
  expect(contact.speed).toBeCloseTo(4);
  expect(70 * light.motion.vx + 210 * heavy.motion.vx).toBeCloseTo(280);
  expect(heavy.motion.vx - light.motion.vx).toBeGreaterThan(1.5);
  expect(heavy.motion.vx - light.motion.vx).toBeLessThan(2.5);
});

test("a blow off centre turns a body that has inertia", () => {
  const struck = body(plank, { y: 0.7, vy: -5, angle: 0, spin: 0 });
  stepBodies([struck, body({ shape: disc(0.5), mass: Infinity }, { x: 1.2 })]);
  expect(struck.motion.spin).toBeGreaterThan(1);
});

test("a prop that the game moves shoves what it meets, and is not moved back", () => {
  const prop = body({ shape: box(1, 1), mass: Infinity }, { x: -0.85, vx: 3 });
  Object.freeze(prop.motion);
  const shoved = body(player);
  stepBodies([prop, shoved]);
  expect(shoved.motion.vx).toBeCloseTo(3);
});

test("bodies of one group pass through each other", () => {
  const ghost = { ...player, group: "ghosts" };
  expect(stepBodies([body(ghost), body(ghost, { x: 0.1 })])).toEqual([]);
  expect(stepBodies([body(ghost), body(player, { x: 0.1 })])).toHaveLength(1);
});

test("another match that shares the same shapes changes nothing", () => {
  const alone = tumblingPlanks(1);
  fall(alone, 300);
  const [shared, other] = [tumblingPlanks(1), tumblingPlanks(2)];
  for (let tick = 0; tick < 300; tick++) {
    fall(shared, 1);
    fall(other, 1);
  }
  expect(shared).toEqual(alone);
  expect(alone.every(({ motion }) => Math.abs(motion.y) < 4)).toBe(true);
});

test("no result depends on a Math function that differs between engines", () => {
  const expected = tumblingPlanks(3);
  fall(expected, 200);
  for (const name of ["sin", "cos", "atan2", "pow", "exp", "hypot", "random"]) {
    vi.spyOn(Math, name).mockReturnValue(NaN);
  }
  const fresh = { ...plank, shape: box(3, 0.5) };
  const actual = tumblingPlanks(3).map((each, i) => i === 0 ? each : { ...each, solid: fresh });
  fall(actual, 200);
  vi.restoreAllMocks();
  expect(actual).toEqual(expected);
});
