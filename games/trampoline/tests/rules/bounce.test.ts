import { describe, expect, test } from "vitest";
import { windowTicks } from "../../rules/bed.ts";
import { RIM } from "../../rules/bounce.ts";
import { forecast } from "../../rules/forecast.ts";
import { trampoline } from "../../rules/game.ts";
import { HALF_WIDTH, LANDING_HEIGHT, PERFORMER_RADIUS, REACH } from "../../rules/lane.ts";
import { leanOf, rehearse, speedOf, STEADY } from "./rehearsal.ts";

const PULLING = { hold: true, pull: 1 };

describe("the trampoline", () => {
  test("starts toward the finger on the next tick, and is under it in a quarter second", () => {
    const show = rehearse();
    show.step({ pointing: true, aim: 0.5 });
    expect(show.bed.x).toBeGreaterThan(0.5);
    show.run(14, { pointing: true, aim: 0.5 });
    expect(show.bed.x).toBe(HALF_WIDTH / 2);
  });

  test("goes to a tap, and stays there when the finger has gone", () => {
    const show = rehearse();
    show.step({ pointing: true, aim: -0.5 });
    show.run(30);
    expect(show.bed.x).toBe(-HALF_WIDTH / 2);
  });

  test("is nudged by a tap on a key, crosses the lane on a held one, and stops with it", () => {
    const show = rehearse();
    show.run(4, { steer: -1 });
    const nudged = show.bed.x;
    show.run(10);
    expect(show.bed.x).toBe(nudged);
    expect(nudged).toBeLessThan(0);
    expect(nudged).toBeGreaterThan(-0.3);
    show.run(30, { steer: 1 });
    expect(show.bed.x).toBeCloseTo(REACH);
  });

  test("shrinks, and the pace rises, as the show goes on", () => {
    const show = rehearse({ tuning: { buildSeconds: 30 } });
    show.hover(30 * 60);
    show.land();
    expect(show.bed.width).toBeCloseTo(show.tuning.endWidth);
    expect(speedOf(show.performer)).toBeCloseTo(show.tuning.bounceSpeed * show.tuning.endPace, 3);
  });
});

describe("the charge", () => {
  test("builds faster the further down the finger is, and not at all without a pull", () => {
    const charges = [-1, 0, 0.25, 0.5, 1].map((pull) => {
      const show = rehearse();
      show.hover(18, { hold: true, pull });
      return Number(show.bed.charge.toFixed(3));
    });
    expect(charges).toEqual([0, 0, 0.125, 0.25, 0.5]);
  });

  /** The speed of a landing `ticks` after the tick of letting go. */
  function speedAfterRelease(ticks, chargingTicks = 60) {
    const show = rehearse();
    show.hover(chargingTicks, PULLING);
    show.hover(ticks);
    show.land();
    return speedOf(show.performer);
  }
  const { tuning } = rehearse();

  test("launches a landing on the window's first tick, and on its last", () => {
    expect(windowTicks(tuning)).toBe(18);
    expect(speedAfterRelease(0)).toBeCloseTo(tuning.launchSpeed);
    expect(speedAfterRelease(17)).toBeCloseTo(tuning.launchSpeed);
  });

  test("is gone on the tick after the window", () => {
    expect(speedAfterRelease(18)).toBeCloseTo(tuning.bounceSpeed);
  });

  test("does nothing for a landing on the tick before letting go, and is kept", () => {
    const show = rehearse();
    show.hover(60, PULLING);
    show.land(0, PULLING);
    expect(speedOf(show.performer)).toBeCloseTo(tuning.bounceSpeed);
    expect(show.act.call).toBe("late");
    expect(show.bed.charge).toBe(1);
  });

  test("launches in proportion to its size", () => {
    expect(speedAfterRelease(5, 18)).toBeCloseTo((tuning.bounceSpeed + tuning.launchSpeed) / 2, 2);
  });

  test("is used up by its launch", () => {
    const show = rehearse();
    show.hover(60, PULLING);
    show.land();
    show.land();
    expect(speedOf(show.performer)).toBeCloseTo(tuning.bounceSpeed);
  });

  test("cannot be kept exposed by drumming the finger", () => {
    const show = rehearse();
    show.hover(60, PULLING);
    for (let tap = 0; tap < 6; tap++) {
      show.hover(2);
      show.hover(2, PULLING);
    }
    show.land();
    expect(show.act.power).toBeLessThan(0.15);
  });
});

describe("the performer", () => {
  test("rises as high as gravity allows, and a standard bounce falls short of the dance", () => {
    const show = rehearse();
    const { bounceSpeed, gravity, danceHeight } = show.tuning;
    show.land();
    show.until(() => show.performer.vy <= 0);
    expect(show.performer.y - LANDING_HEIGHT).toBeCloseTo(bounceSpeed ** 2 / 2 / gravity, 0);
    expect(show.performer.y).toBeLessThan(danceHeight);
  });

  test("never passes the top speed, whether launched or flung", () => {
    const show = rehearse({ tuning: { ...STEADY, topSpeed: 20 } });
    show.hover(60, PULLING);
    show.land(0.5);
    expect(speedOf(show.performer)).toBeCloseTo(20);
    show.put({ y: 5, vx: 30, vy: 40 });
    show.step();
    expect(speedOf(show.performer)).toBeCloseTo(20);
  });

  test.each([-1, 1])("loses a tenth of their sideways speed, and no other, at wall %i", (wall) => {
    const show = rehearse();
    show.put({ x: wall * (REACH - 0.05), y: 6, vx: wall * 10, vy: 5 });
    show.step();
    expect(show.performer.vx).toBeCloseTo(wall * -9);
    expect(show.performer.vy).toBeCloseTo(5 - show.tuning.gravity / 60);
    expect(Math.abs(show.performer.x)).toBeLessThan(REACH);
  });

  test("goes straight up from the middle, further aside further out, and 60° from each end", () => {
    const leanFrom = (share) => {
      const show = rehearse();
      show.land(share * show.bed.width / 2);
      return leanOf(show.performer);
    };
    const leans = [0, 0.25, 0.5, 0.75, 1].map(leanFrom);
    expect(leans[0]).toBe(0);
    leans.slice(1).forEach((lean, i) => expect(lean).toBeGreaterThan(leans[i]));
    expect(leans.at(-1)).toBeCloseTo(60);
    expect(leanFrom(-1)).toBeCloseTo(-60);
    expect(leanFrom(1.1)).toBeCloseTo(60);
  });

  test("comes down exactly where and when the forecast says", () => {
    const show = rehearse();
    show.put({ y: 4, vx: 14, vy: 26 });
    const { x, ticks } = forecast(show.performer, LANDING_HEIGHT, show.tuning);
    expect(show.until(() => show.performer.y < LANDING_HEIGHT + 1e-4)).toBe(ticks);
    expect(show.performer.x).toBeCloseTo(x, 3);
  });

  test("who is missed falls past the trampoline, and the floor ends the run", () => {
    const show = rehearse();
    const x = show.bed.width / 2 + RIM + 0.01;
    show.land(x);
    expect(show.performer.phase).toBe("flying");
    show.until(() => show.performer.phase !== "flying", { pointing: true, aim: x / HALF_WIDTH });
    expect(show.performer.phase).toBe("fallen");
    expect(show.performer.y).toBeCloseTo(PERFORMER_RADIUS);
    show.run(120);
    expect(trampoline.outcome(show.world.state, show.setup)).toEqual({
      ranks: [0],
      scores: [0],
      unit: "points",
    });
  });
});
