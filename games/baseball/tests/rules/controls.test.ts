import { TICK_MS, ticksIn } from "fieldhouse/rules";
import { padWith } from "fieldhouse/testing";
import { describe, expect, test } from "vitest";
import { controls } from "../../rules/controls.ts";
import { BEST_HOLD_MS, BEST_QUALITY, flickAge, flickAt } from "../../rules/input.ts";

/** Hands whose every reading is one tick after the last. Each method returns the last input. */
function hands(mode, device = "touch") {
  const read = controls.createReader();
  let finger = null;
  const self = {
    tick: 100,
    mode,
    wait(ticks, pad = {}) {
      return Array.from({ length: ticks }, () => {
        self.tick++;
        if (finger) finger.ageMs += TICK_MS;
        const pointers = finger ? [{ ...finger }] : [];
        const now = { device, pointers, tick: self.tick, nowMs: self.tick * TICK_MS };
        return read(padWith({ ...now, ...pad }), self.mode);
      }).at(-1);
    },
    touch(x = 0, y = 0) {
      finger = { id: self.tick, x, y, half: "left", dx: 0, dy: 0, ageMs: 0, lifted: false };
      return self.wait(1);
    },
    /** In reaches a tick. */
    move(right, up, ticks) {
      return Array.from({ length: ticks }, () => {
        const { x, y, dx, dy } = finger;
        Object.assign(finger, { x: x + right / 3, y: y + up / 3, dx: dx + right, dy: dy + up });
        return self.wait(1);
      }).at(-1);
    },
    lift() {
      finger.lifted = true;
      const input = self.wait(1);
      finger = null;
      return input;
    },
  };
  return self;
}

describe("batting", () => {
  test("a flick swings once, from the tick on which the finger set off, in its direction", () => {
    const batter = hands("bat");
    batter.touch();
    batter.wait(10);
    const began = batter.tick;
    expect(batter.move(0.09, 0.12, 2).flick).toBe(0);
    const swing = batter.move(0.09, 0.12, 1);
    expect(flickAge(swing.flick, batter.tick)).toBe(batter.tick - began);
    expect([swing.aimX, swing.aimY]).toEqual([expect.closeTo(0.6), expect.closeTo(0.8)]);
    expect([batter.move(0.2, 0, 5).flick, batter.lift().flick]).toEqual([swing.flick, swing.flick]);
    expect(batter.wait(1).flick).toBe(0);
  });

  test("a resting finger bunts, a slow drag is no swing, and a flick takes the bunt back", () => {
    const batter = hands("bat");
    expect(batter.touch().hold).toBe(false);
    expect(batter.move(0.02, 0, 40)).toMatchObject({ hold: true, flick: 0 });
    const swing = batter.move(0, 0.25, 2);
    expect([swing.hold, flickAge(swing.flick, batter.tick)]).toEqual([false, 2]);
  });

  test("a click swings from when the button went down", () => {
    const batter = hands("bat", "mouse");
    batter.touch();
    const down = batter.tick;
    batter.wait(5);
    expect(batter.lift().flick).toBe(flickAt(down));
  });

  test("one button swings as the stick points, and the other bunts", () => {
    const batter = hands("bat", "gamepad");
    const pressed = batter.tick + 1;
    expect(batter.wait(5, { primary: true, stick: { x: -1, y: 1 } }))
      .toMatchObject({ flick: flickAt(pressed), aimX: -1, aimY: 1 });
    expect(batter.wait(1, { secondary: true })).toMatchObject({ flick: 0, hold: true });
  });
});

describe("pitching", () => {
  test("a flick throws at where it began, and a faster one is better", () => {
    const thrown = (reachesPerTick) => {
      const pitcher = hands("pitch");
      pitcher.touch(0.25, -0.5);
      return pitcher.move(0, reachesPerTick, 6);
    };
    expect(thrown(0.3)).toMatchObject({ aimX: 0.4, aimY: -0.8, quality: BEST_QUALITY });
    expect(thrown(0.08).flick).not.toBe(0);
    expect(thrown(0.08).quality).toBeLessThan(BEST_QUALITY / 2);
  });

  test("a tap or the second button changes the pitch, and throws nothing", () => {
    const pitcher = hands("pitch");
    pitcher.touch();
    expect(pitcher.lift()).toMatchObject({ slot: 1, flick: 0 });
    expect(pitcher.wait(9, { secondary: true })).toMatchObject({ slot: 2, flick: 0 });
  });

  test("keys move the target, and letting go at the top of the meter throws best", () => {
    const heldFor = (ms) => {
      const pitcher = hands("pitch", "keyboard");
      pitcher.wait(20, { stick: { x: 1, y: 0 } });
      expect(pitcher.wait(Math.round(ms / TICK_MS), { primary: true }))
        .toMatchObject({ hold: true, flick: 0 });
      return pitcher.wait(1);
    };
    expect(heldFor(BEST_HOLD_MS)).toMatchObject({
      aimX: expect.closeTo(0.6),
      quality: BEST_QUALITY,
    });
    for (const ms of [100, 1100]) expect(heldFor(ms).quality).toBeLessThan(5);
    expect(heldFor(100).flick).not.toBe(0);
  });

  test("a pitch leaves the input, or the end of a pause would throw it again", () => {
    const pitcher = hands("pitch", "keyboard");
    pitcher.wait(30, { primary: true });
    expect(pitcher.wait(10).flick).not.toBe(0);
    expect(pitcher.wait(ticksIn(2)).flick).toBe(0);
  });

  test("a button still held from batting throws no pitch", () => {
    const player = hands("bat", "keyboard");
    player.wait(5, { primary: true });
    player.mode = "pitch";
    player.wait(5, { primary: true });
    expect(player.wait(1).flick).toBe(0);
  });
});
