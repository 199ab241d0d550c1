import { padWith } from "fieldhouse/testing";
import { expect, test } from "vitest";
import { card } from "../../card.ts";
import { isShooting } from "../../rules/state.ts";
import { Practice } from "./practice.ts";

const speedOf = ({ vx, vy }) => Math.hypot(vx, vy);

function speedAfterRun(fromY, puckY) {
  const practice = new Practice({ y: puckY }, { y: fromY });
  practice.until(() => practice.state.touches > 0, 1);
  return speedOf(practice.state.puck) / practice.tuning.fullStrength;
}

test("the mallet sets off on the tick of the press, and never changes speed", () => {
  const practice = new Practice({ x: 0.3, y: -0.1, vx: -0.5 });
  const mallet = practice.state.mallets[0];
  const moves = [];
  while (practice.state.touches === 0) {
    const { x, y } = mallet;
    practice.step(1);
    moves.push(Math.hypot(mallet.x - x, mallet.y - y) * 60);
  }
  expect(moves.length).toBeGreaterThan(15);
  for (const speed of moves.slice(0, -1)) expect(speed).toBeCloseTo(practice.tuning.shotSpeed, 3);
});

test("a run from the goal to the centre line is near full strength, and a poke is soft", () => {
  expect(speedAfterRun(-0.92, -0.02)).toBeGreaterThan(0.95);
  expect(speedAfterRun(-0.55, -0.02)).toBeCloseTo(0.66, 1);
  expect(speedAfterRun(-0.15, -0.02)).toBeLessThan(0.35);
});

test.each([
  ["release", -0.1, (tick) => tick < 10, 0],
  ["contact", -0.3, () => true, 1],
  ["the centre line", 0.6, () => true, 0],
])("a shot ends on %s, and the mallet falls back", (_, y, isHeld, touches) => {
  const practice = new Practice({ y }, { y: -0.7 });
  const mallet = practice.state.mallets[0];
  let tick = 0;
  do practice.step(Number(isHeld(tick++))); while (isShooting(mallet) && tick < 60);
  const furthest = mallet.y;
  expect(practice.state.touches).toBe(touches);
  for (const end = tick + 15; tick < end; tick++) practice.step(Number(isHeld(tick)));
  expect(isShooting(mallet)).toBe(false);
  expect(mallet.y).toBeLessThan(furthest - 0.1);
});

test("a press straight after a release is slower than one after a breath", () => {
  const [hurried, rested] = [2, 30].map((rest) => {
    const practice = new Practice({ y: 0.5 });
    practice.step(1);
    for (let tick = 0; tick < rest; tick++) practice.step();
    practice.step(1);
    return speedOf(practice.state.mallets[0]) / practice.tuning.shotSpeed;
  });
  expect(hurried).toBeLessThan(0.5);
  expect(rested).toBeCloseTo(1);
});

test("a shot at the player's own goal is cut wide of it", () => {
  const [uncut, cut] = [{ cutAngle: 0 }, {}].map((changes) => {
    const practice = new Practice({ x: 0.1, y: -0.6 }, { x: 0.1, y: -0.4 }, changes);
    practice.until(() => practice.state.rebounds > 0 || practice.state.phase === "goal", 1);
    return practice.state.phase;
  });
  expect([uncut, cut]).toEqual(["goal", "play"]);
});

test("any button, or a touch anywhere, is the button", () => {
  const read = (changes) => card.controls.createReader()(padWith(changes), "play").shoot;
  expect(read({ primary: true })).toBe(true);
  expect(read({ secondary: true })).toBe(true);
  expect(read({ pointers: [{ lifted: true }, { lifted: false }] })).toBe(true);
  expect(read({ pointers: [{ lifted: true }] })).toBe(false);
  expect(read({ stick: { x: 1, y: 1 } })).toBe(false);
});
