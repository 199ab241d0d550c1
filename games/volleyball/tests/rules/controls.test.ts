import { padWith } from "fieldhouse/testing";
import { describe, expect, it } from "vitest";
import { controls } from "../../rules/controls.ts";

const AT_REST = { move: 0, jump: false, swing: false, aimX: 0, aimY: 0 };

function reader(device, always = {}) {
  const read = controls.createReader();
  return (changes = {}) => read(padWith({ device, ...always, ...changes }), "play");
}

function thumb(half, changes = {}) {
  const id = half === "left" ? 1 : 2;
  return { id, half, x: 0, y: 0, dx: 0, dy: 0, ageMs: 0, lifted: false, ...changes };
}

describe("a phone with tilt", () => {
  it("runs as fast as it is tilted", () => {
    const read = reader("touch");
    expect([0, 0.5, -1].map((tilt) => read({ tilt }).move)).toEqual([
      0,
      0.5,
      -1,
    ]);
  });

  it("runs by tilt before it has ever been touched", () => {
    expect(reader("keyboard")({ tilt: 1 }).move).toBe(1);
  });

  it("jumps and swings as each thumb lands, both at once", () => {
    const read = reader("touch", { tilt: 1 });
    expect(read({ pointers: [thumb("left"), thumb("right")] }))
      .toEqual({ ...AT_REST, move: 1, jump: true, swing: true });
  });

  it("steers by a swipe until the hit is over, and not by a tap's smudge", () => {
    const read = reader("touch", { tilt: 0 });
    expect(read({ pointers: [thumb("right", { dx: 0.1 })] }).aimX).toBe(0);
    read({ pointers: [thumb("right", { dx: 0.6, dy: -0.8, lifted: true })], nowMs: 80 });
    expect(read({ nowMs: 300 })).toEqual({ ...AT_REST, aimX: 0.6, aimY: -0.8 });
    expect(read({ nowMs: 600 })).toEqual(AT_REST);
  });

  it("does not steer a tap by the swipe before it", () => {
    const read = reader("touch", { tilt: 0 });
    read({ pointers: [thumb("right", { dy: 1, lifted: true })] });
    expect(read({ pointers: [thumb("right")], nowMs: 200 }).aimY).toBe(0);
  });
});

describe("a phone without tilt", () => {
  const drag = (read, changes) => read({ pointers: [thumb("left", changes)] });

  it("runs by a drag without jumping, and stops when the thumb lifts", () => {
    const read = reader("touch");
    expect(drag(read, {})).toEqual(AT_REST);
    expect(drag(read, { dx: 1, ageMs: 100 })).toEqual({ ...AT_REST, move: expect.closeTo(1) });
    expect(drag(read, { dx: 1, ageMs: 150, lifted: true })).toEqual(AT_REST);
  });

  it("turns round without dragging all the way back", () => {
    const read = reader("touch");
    drag(read, { dx: 4 });
    expect(drag(read, { dx: 2.5 }).move).toBeCloseTo(-1);
  });

  it("jumps on a tap, but not after a long rest", () => {
    expect(drag(reader("touch"), { ageMs: 90, lifted: true }).jump).toBe(true);
    expect(drag(reader("touch"), { ageMs: 900, lifted: true }).jump).toBe(false);
  });

  it("jumps on each flick up while it runs", () => {
    const read = reader("touch");
    const readings = [0, 0.8, 0.1, 0.8].map((dy) => drag(read, { dx: 1, dy }));
    expect(readings.map(({ jump }) => jump)).toEqual([false, true, false, true]);
    expect(readings.at(-1).move).toBeCloseTo(1);
  });
});

describe("a keyboard", () => {
  it("runs, jumps and swings, and steers only while it swings", () => {
    const read = reader("keyboard", { stick: { x: -1, y: 1 } });
    expect(read()).toEqual({ ...AT_REST, move: -1, jump: true });
    expect(read({ primary: true })).toEqual({
      move: -1,
      jump: true,
      swing: true,
      aimX: -0.5,
      aimY: 0,
    });
  });

  it("sets with the second key, even if that is let go before the hit", () => {
    const read = reader("keyboard");
    expect(read({ secondary: true })).toMatchObject({ swing: true, aimY: 1 });
    expect(read({ nowMs: 100 })).toMatchObject({ swing: false, aimY: 1 });
  });
});

it("a gamepad jumps by one button, and swings by another or by a flick", () => {
  const read = reader("gamepad", { leftStick: { x: 0.5, y: 0 } });
  expect(read({ primary: true })).toEqual({ ...AT_REST, move: 0.5, jump: true });
  expect(read({ secondary: true })).toMatchObject({ swing: true, aimX: 0.25 });
  read({ rightStick: { x: 0, y: -0.9 } });
  expect(read({ nowMs: 100 })).toMatchObject({ swing: false, aimX: 0, aimY: -1 });
});
