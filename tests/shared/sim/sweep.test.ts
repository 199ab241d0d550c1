import { expect, test } from "vitest";
import { clamp } from "../../../shared/sim/maths.ts";
import { between, createRandom } from "../../../shared/sim/random.ts";
import { rebound, sweepCircle, sweepSegment } from "../../../shared/sim/sweep.ts";

const REACH = 0.3;
const SAMPLES = 1000;
const random = createRandom(1);
const some = (size) => between(random, -size, size);
const someMover = () => ({ x: some(1), y: some(1), vx: some(3), vy: some(3) });

/** From the segment's nearest point to the mover. */
function offsetAt(mover, { x1, y1, x2, y2, vx, vy }, time) {
  const x = mover.x + (mover.vx - vx) * time - x1;
  const y = mover.y + (mover.vy - vy) * time - y1;
  const [dx, dy] = [x2 - x1, y2 - y1];
  const share = clamp((x * dx + y * dy) / (dx * dx + dy * dy) || 0, 0, 1);
  return [x - dx * share, y - dy * share];
}

test.each([
  ["circle", (mover, other) => ({
    shape: { ...other, x1: other.x, y1: other.y, x2: other.x, y2: other.y },
    touch: sweepCircle(mover, other, REACH, 1),
  })],
  ["segment", (mover, other) => {
    const shape = { ...other, x1: other.x, y1: other.y, x2: some(1), y2: some(1) };
    return { shape, touch: sweepSegment(mover, shape, REACH, 1) };
  }],
])("the first touch of a moving %s is the one that small steps find", (_, sweep) => {
  let touches = 0;
  for (let trial = 0; trial < 1000; trial++) {
    const mover = someMover();
    const { shape, touch } = sweep(mover, someMover());
    const distanceAt = (time) => Math.hypot(...offsetAt(mover, shape, time));
    if (distanceAt(0) < REACH) continue;
    const clearUntil = touch?.time ?? 1;
    const earlier = Array.from({ length: SAMPLES }, (_, i) => distanceAt(clearUntil * i / SAMPLES));
    expect(Math.min(...earlier)).toBeGreaterThan(REACH);
    if (!touch) continue;
    touches++;
    const [x, y] = offsetAt(mover, shape, touch.time);
    expect(touch.nx * REACH).toBeCloseTo(x, 9);
    expect(touch.ny * REACH).toBeCloseTo(y, 9);
  }
  expect(touches).toBeGreaterThan(50);
});

test("an overlap is a touch at once while closing, and none while parting", () => {
  const post = { x: 0, y: 0, vx: 0, vy: 0 };
  const floor = { x1: -1, y1: 0, x2: 1, y2: 0 };
  const falling = { x: 0, y: 0.25, vx: 0, vy: -1 };
  const rising = { ...falling, vy: 1 };
  expect(sweepCircle(falling, post, 0.5, 1)).toMatchObject({ time: 0, ny: 1, depth: 0.25 });
  expect(sweepSegment(falling, floor, 0.5, 1)).toMatchObject({ time: 0, ny: 1, depth: 0.25 });
  expect(sweepCircle(rising, post, 0.5, 1)).toBeNull();
  expect(sweepSegment(rising, floor, 0.5, 1)).toBeNull();
});

test("a rebound keeps a share of the closing speed, and all of the sliding speed", () => {
  const ball = { x: 0, y: 0, vx: 2, vy: -3 };
  rebound(ball, { time: 0, nx: 0, ny: 1, depth: 0 }, 0.5, 0, 1);
  expect(ball).toMatchObject({ vx: 2, vy: 3 });
});
