import { createRandom, DEGREE } from "fieldhouse/rules";
import { describe, expect, test } from "vitest";
import { callPitch, flightTicks, pitchAt, throwPitch, tiredness } from "../../rules/duel/pitch.ts";
import { PITCH_TYPES } from "../../rules/duel/pitch-types.ts";
import { judgeSwing, SWING_TICKS } from "../../rules/duel/swing.ts";
import { ZONE } from "../../rules/field.ts";
import { MPH } from "../../rules/units.ts";
import { TUNING } from "./ballgame.ts";

const PITCHER = { hand: "right", velocity: 50, control: 50, movement: 50, stamina: 50 };
const BATTER = { hand: "right", contact: 50, power: 50 };

const mean = (items, measure) => items.reduce((sum, item) => sum + measure(item), 0) / items.length;

function pitches({ intent = {}, pitcher = {}, tired = 0 } = {}) {
  const random = createRandom(1);
  const whole = { type: "fourSeam", aimX: 0, aimY: 0, quality: 0.75, ...intent };
  return Array.from(
    { length: 400 },
    () => throwPitch(whole, { ...PITCHER, ...pitcher }, tired, TUNING, random),
  );
}

const MIDDLE = { ...pitches()[0], x: 0, z: ZONE.middle };

function swings({ late = 0, swing = {}, batter = {}, pitch = {} } = {}) {
  const random = createRandom(2);
  const began = Math.round(flightTicks(MIDDLE)) - SWING_TICKS + late;
  const whole = { began, aimX: 0, aimY: 0, ...swing };
  const hits = Array.from(
    { length: 1000 },
    () => judgeSwing(whole, { ...MIDDLE, ...pitch }, { ...BATTER, ...batter }, TUNING, random),
  ).filter(Boolean);
  const solid = hits.filter(({ spray }) => Math.abs(spray) < 70 * DEGREE);
  return {
    touched: hits.length / 1000,
    speed: mean(solid, (hit) => hit.speed),
    launch: mean(solid, (hit) => hit.launch / DEGREE),
    spray: mean(solid, (hit) => hit.spray / DEGREE),
  };
}

describe("a pitch", () => {
  const speed = (changes) => mean(pitches(changes), (pitch) => pitch.speed / MPH);
  const miss = (changes) => mean(pitches(changes), ({ x, z }) => Math.hypot(x, z - ZONE.middle));

  test("has its type's typical speed", () => {
    const speeds = PITCH_TYPES.map((type) => Math.round(speed({ intent: { type } })));
    expect(speeds).toEqual([92, 91, 89, 84, 84, 78]);
  });

  test("breaks in its type's own way, mirrored for a left-hander", () => {
    const [fourSeam, sinker, , slider, , curve] = PITCH_TYPES.map((type) =>
      pitches({ intent: { type } })[0]
    );
    expect(sinker.breakZ).toBeLessThan(fourSeam.breakZ);
    expect(curve.breakZ).toBeLessThan(0);
    expect(slider.breakX * sinker.breakX).toBeLessThan(0);
    const [left] = pitches({ intent: { type: "slider" }, pitcher: { hand: "left" } });
    expect(left.breakX).toBe(-slider.breakX);
  });

  test("is slower and wilder from a poor flick, a weak pitcher or a tired one", () => {
    const faults = [{ intent: { quality: 0.2 } }, { pitcher: { velocity: 10, control: 10 } }, {
      tired: 1,
    }];
    for (const fault of faults) {
      expect(speed(fault)).toBeLessThan(speed() - 3);
      expect(miss(fault)).toBeGreaterThan(1.15 * miss());
    }
  });

  test("goes where it is aimed, and its path ends there", () => {
    const aimed = pitches({ intent: { aimX: 0.6, aimY: -0.6, type: "curve" } });
    expect(mean(aimed, ({ x }) => x)).toBeCloseTo(ZONE.halfWidth, 1);
    expect(mean(aimed, ({ z }) => z)).toBeCloseTo(ZONE.middle - ZONE.halfHeight, 1);
    const { x, y, z } = pitchAt(aimed[0], flightTicks(aimed[0]));
    expect(Math.hypot(x - aimed[0].x, y, z - aimed[0].z)).toBeCloseTo(0);
  });

  test("tires a pitcher with little stamina sooner", () => {
    expect(tiredness({ stamina: 80 }, 50, TUNING)).toBe(0);
    expect(tiredness({ stamina: 15 }, 50, TUNING)).toBeGreaterThan(0.5);
  });

  test("is a strike in the zone, a ball outside it, and hits a batter who stands in its way", () => {
    expect(callPitch({ ...MIDDLE, x: 0.25 }, "right")).toBe("strike");
    expect(callPitch({ ...MIDDLE, x: 0.26 }, "right")).toBe("ball");
    expect(callPitch({ ...MIDDLE, z: 1.2 }, "right")).toBe("ball");
    expect(callPitch({ ...MIDDLE, x: -0.8 }, "right")).toBe("hitBatter");
    expect(callPitch({ ...MIDDLE, x: -0.8 }, "left")).toBe("ball");
  });
});

describe("a swing", () => {
  test("is pulled when early and pushed when late, from either side of the plate", () => {
    expect(swings({ late: -3 }).spray).toBeLessThan(-20);
    expect(swings({ late: 3 }).spray).toBeGreaterThan(20);
    expect(swings({ late: -3, batter: { hand: "left" } }).spray).toBeGreaterThan(20);
  });

  test("is weaker the worse it is timed, and then misses", () => {
    expect(swings({ late: 4 }).speed).toBeLessThan(0.9 * swings().speed);
    expect([swings({ late: 7 }).touched, swings({ late: -7 }).touched]).toEqual([0, 0]);
  });

  test("follows the direction of the flick", () => {
    expect(swings({ swing: { aimY: 1 } }).launch).toBeGreaterThan(20);
    expect(swings({ swing: { aimY: -1 } }).launch).toBeLessThan(5);
    expect(swings({ swing: { aimX: 1 } }).spray).toBeGreaterThan(swings().spray + 10);
  });

  test("is harder with power, surer with contact, and mostly misses a pitch out of reach", () => {
    expect(swings({ batter: { power: 95 } }).speed).toBeGreaterThan(1.05 * swings().speed);
    expect(swings({ batter: { contact: 95 } }).touched).toBeGreaterThan(swings().touched + 0.03);
    expect(swings({ pitch: { x: 0.8 } }).touched).toBeLessThan(0.45);
  });
});
