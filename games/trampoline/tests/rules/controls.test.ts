import { padWith } from "fieldhouse/testing";
import { describe, expect, test } from "vitest";
import { controls } from "../../rules/controls.ts";
import { DIRECTIONS } from "../../rules/directions.ts";
import { AT_REST } from "../../rules/input.ts";

/** Reads a pad every 16 ms, and keeps the names of the swipes. */
function hands(device) {
  const reader = controls.createReader();
  let nowMs = 0;
  const player = {
    mode: "bounce",
    swipes: [],
    read(changes = {}) {
      const input = reader(padWith({ device, nowMs: nowMs += 16, ...changes }), player.mode);
      if (input.swipe > 0) player.swipes.push(DIRECTIONS[input.swipe - 1]);
      return input;
    },
    touch(...fingers) {
      const resting = { id: 1, x: 0, y: 0, half: "left", dx: 0, dy: 0, ageMs: 0, lifted: false };
      return player.read({ pointers: fingers.map((finger) => ({ ...resting, ...finger })) });
    },
    push(x, y, readings = 1) {
      for (let i = 1; i < readings; i++) player.read({ stick: { x, y } });
      return player.read({ stick: { x, y } });
    },
  };
  return player;
}

function dancer(device) {
  return Object.assign(hands(device), { mode: "dance" });
}

describe("a finger", () => {
  test("places the trampoline, pulls harder the further down it goes, and lets go", () => {
    const player = hands("touch");
    expect(player.touch({ x: -0.4 })).toEqual({
      ...AT_REST,
      pointing: true,
      aim: -0.4,
      hold: true,
    });
    const pulls = [1, -0.15, -0.8, -1.4, -3].map((dy) => player.touch({ dy }).pull);
    expect(pulls.map((pull) => Number(pull.toFixed(2)))).toEqual([0, 0, 0.5, 1, 1]);
    expect(player.touch({ x: 0.2, dy: -3, lifted: true })).toMatchObject({ aim: 0.2, hold: false });
    expect(player.touch()).toEqual(AT_REST);
  });

  test("that was down before the dance goes on moving the trampoline, and never swipes", () => {
    const player = hands("touch");
    player.touch({});
    player.mode = "dance";
    expect(player.touch({ x: 0.9, dx: 3 })).toMatchObject({ pointing: true, aim: 0.9 });
    player.touch({ x: 0.9, dx: 3, lifted: true });
    player.touch();
    expect(player.swipes).toEqual([]);
  });

  test("that begins in the dance swipes once, and never moves the trampoline, even afterwards", () => {
    const player = dancer("touch");
    expect(player.touch({ x: 0.5 })).toEqual(AT_REST);
    expect(player.touch({ x: 0.5, dy: -0.8 })).toMatchObject({ pointing: false, hold: false });
    player.touch({ x: 0.9, dx: 3 });
    player.mode = "bounce";
    expect(player.touch({ x: 0.9, dx: 3, dy: -3 })).toEqual(AT_REST);
    expect(player.swipes).toEqual(["down"]);
  });

  test("swipes with a short flick, but not with a tap", () => {
    const player = dancer("touch");
    for (const dx of [0.1, -0.35]) {
      player.touch({ dx });
      player.touch({ dx, lifted: true });
    }
    expect(player.swipes).toEqual(["left"]);
  });

  test("is judged afresh when its id is used again", () => {
    const player = dancer("touch");
    player.touch({ dy: 1, lifted: true });
    player.mode = "bounce";
    expect(player.touch({ x: 0.3 }).pointing).toBe(true);
  });

  test("and another, swiping the same way at once, give two swipes with a rest between", () => {
    const player = dancer("touch");
    const first = player.touch({ id: 1, dy: 1 }, { id: 2, dy: 1 });
    expect([first, player.touch(), player.touch()].map(({ swipe }) => swipe)).toEqual([3, 0, 3]);
  });
});

describe("a hovering mouse", () => {
  const at = (x) => ({ cursor: { x, y: 0 } });

  test("takes the trampoline once it really moves, with no click, but not in the dance", () => {
    const player = hands("keyboard");
    expect([0.5, 0.55].map((x) => player.read(at(x)))).toEqual([AT_REST, AT_REST]);
    expect(player.read(at(0.7))).toEqual({ ...AT_REST, pointing: true, aim: 0.7 });
    expect(player.read({ ...at(0.5), primary: true })).toMatchObject({ aim: 0.5, hold: true });
    player.mode = "dance";
    expect(player.read(at(-0.6))).toEqual(AT_REST);
  });

  test("gives it up to keys, and does not snatch it back when they are let go", () => {
    const player = hands("mouse");
    player.read(at(0));
    player.read(at(0.5));
    expect(player.read({ ...at(0.5), stick: { x: -1, y: 0 } })).toEqual({ ...AT_REST, steer: -1 });
    expect(player.read(at(0.5))).toEqual(AT_REST);
  });
});

describe("keys", () => {
  test("steer, and charge with the button or with down", () => {
    const player = hands("keyboard");
    expect(player.read({ primary: true })).toEqual({ ...AT_REST, hold: true, pull: 1 });
    expect(player.push(-1, -1)).toEqual({ ...AT_REST, steer: -1, hold: true, pull: 1 });
    expect(player.push(1, 0)).toEqual({ ...AT_REST, steer: 1 });
  });

  test("make one diagonal of two that go down nearly together and come up apart", () => {
    const player = dancer("keyboard");
    player.push(0, 1, 3);
    player.push(-1, 1, 6);
    player.push(-1, 0, 10);
    expect(player.swipes).toEqual(["up-left"]);
  });

  test("can be tapped quickly, or rolled from one to the next", () => {
    const player = dancer("keyboard");
    for (const y of [-1, 0, -1, 0]) player.push(0, y);
    player.push(0, 1, 8);
    player.push(1, 1, 2);
    player.push(1, 0, 8);
    expect(player.swipes).toEqual(["down", "down", "up", "right"]);
  });

  test("held into the dance do not swipe, and held out of it do not steer", () => {
    const player = hands("keyboard");
    player.push(1, 0);
    player.mode = "dance";
    player.push(1, 0, 20);
    expect(player.swipes).toEqual([]);
    player.push(-1, 0, 8);
    player.mode = "bounce";
    expect(player.push(-1, 0).steer).toBe(0);
    player.push(0, 0);
    expect(player.push(-1, 0).steer).toBe(-1);
  });
});

describe("a gamepad", () => {
  test("steers as far as it is pushed, and a sagging stick does not charge", () => {
    expect(hands("gamepad").push(0.5, -0.6)).toEqual({ ...AT_REST, steer: 0.5 });
  });

  test("swipes where the flick went furthest, once, whatever the stick does on its way back", () => {
    const player = dancer("gamepad");
    for (const [x, y] of [[0.3, 0], [0.7, 0.2], [0.72, 0.68]]) player.push(x, y);
    player.push(0.7, 0.7, 6);
    player.push(0, 1, 10);
    for (const [x, y] of [[0, 0.2], [0, -0.5], [0, 0]]) player.push(x, y);
    player.push(-1, 0.1, 8);
    expect(player.swipes).toEqual(["up-right", "left"]);
  });
});
