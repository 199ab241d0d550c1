import { createRandom, TICK } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { forecastShot } from "../../rules/forecast.ts";
import { findIntercept } from "../../rules/intercept.ts";
import { isShooting } from "../../rules/state.ts";
import { Practice, randomPractice } from "./practice.ts";

const TOP_SPEED = 6;
const SLICES = 32;

/** One real step, with both mallets out of the way. */
function coast(practice) {
  practice.park(0);
  practice.park(1);
  practice.step();
}

/**
 * The first tick in which a mallet could touch the puck; null if there is a goal first. A fast puck
 * can graze its reach between ticks, so near ones are sliced: a slower puck takes the same path.
 */
function bruteForce(practice, slicer) {
  const { state, tuning } = practice;
  const { x, y } = state.mallets[0];
  const gap = (puck, ticks) =>
    Math.hypot(puck.x - x, puck.y - y) - tuning.malletRadius - tuning.puckRadius -
    tuning.shotSpeed * ticks * TICK;
  for (let tick = 0; state.phase === "play"; tick++) {
    const { puck } = state;
    const near = gap(puck, tick + 1) < Math.hypot(puck.vx, puck.vy) * TICK;
    for (let slice = 1; near && slice <= SLICES; slice++) {
      const share = slice / SLICES;
      Object.assign(slicer.state, { phase: "play", clock: 0 });
      Object.assign(slicer.state.puck, puck, { vx: puck.vx * share, vy: puck.vy * share });
      coast(slicer);
      if (slicer.state.phase === "play" && gap(slicer.state.puck, tick + share) <= 0) {
        return tick + 1;
      }
    }
    coast(practice);
  }
  return null;
}

test("the intercept agrees with a brute-force search, to one tick, on 10,000 states", () => {
  const random = createRandom(1);
  const slicer = new Practice();
  const seen = { goalFirst: 0, severalRebounds: 0 };
  const disagreements = [];
  for (let trial = 0; trial < 10_000; trial++) {
    const practice = randomPractice(random, TOP_SPEED);
    const { state, tuning } = practice;
    const { meets, seconds } = findIntercept(
      state.mallets[0],
      tuning.shotSpeed,
      state.puck,
      tuning,
    );
    const searched = bruteForce(practice, slicer);
    const agrees = meets ? Math.abs(Math.ceil(seconds / TICK) - (searched ?? NaN)) <= 1 : !searched;
    if (!agrees) disagreements.push({ trial, meets, ticks: seconds / TICK, searched });
    if (!meets) seen.goalFirst++;
    if (state.rebounds > 1) seen.severalRebounds++;
  }
  expect(disagreements).toEqual([]);
  expect(Math.min(seen.goalFirst, seen.severalRebounds)).toBeGreaterThan(500);
});

/** Holds the button, and returns the tick on which the mallet hits the puck, or Infinity. */
function playOut(practice) {
  const { state } = practice;
  const ticks = practice.until(() => (practice.park(1), !isShooting(state.mallets[0])), 1);
  return state.touches > 0 && state.toucher === 0 ? ticks : Infinity;
}

test("a held shot meets the puck when the forecast says, and sends it where it says", () => {
  const random = createRandom(2);
  let shots = 0;
  for (let trial = 0; trial < 3000; trial++) {
    const practice = randomPractice(random, TOP_SPEED);
    const { state, tuning } = practice;
    const forecast = forecastShot(state, 0, tuning);
    // A mallet is wider than the puck, so a rail can turn it a little from the line.
    if (!forecast || Math.abs(forecast.contact.x) > 0.43 || forecast.contact.y < -0.93) continue;
    const ticks = playOut(practice);
    expect(Math.abs(ticks - Math.ceil(forecast.seconds / TICK))).toBeLessThanOrEqual(1);
    // A last step that would cross the centre line is shortened, which turns the hit a few degrees.
    if (state.rebounds > 0 || state.touches > 1 || forecast.contact.y > -0.095) continue;
    shots++;
    expect(state.puck.vx).toBeCloseTo(forecast.puck.vx, 1);
    expect(state.puck.vy).toBeCloseTo(forecast.puck.vy, 1);
  }
  expect(shots).toBeGreaterThan(500);
});

test("no other line meets the puck on an earlier tick", () => {
  for (let seed = 0; seed < 100; seed++) {
    const deal = () => randomPractice(createRandom(seed), TOP_SPEED);
    const { state, tuning } = deal();
    const { meets, seconds } = findIntercept(
      state.mallets[0],
      tuning.shotSpeed,
      state.puck,
      tuning,
    );
    for (let degrees = 0; degrees < 360; degrees += 6) {
      const practice = deal();
      const mallet = practice.state.mallets[0];
      const heading = degrees * Math.PI / 180;
      mallet.shotTicks = 1;
      mallet.vx = tuning.shotSpeed * Math.cos(heading);
      mallet.vy = tuning.shotSpeed * Math.sin(heading);
      // With the button up throughout there is no release, so the planted shot runs its course.
      const ticks = practice.until(() => (practice.park(1), !isShooting(mallet)));
      if (practice.state.touch !== "shot") continue;
      expect(meets).toBe(true);
      expect(ticks).toBeGreaterThanOrEqual(Math.ceil(seconds / TICK));
    }
  }
});

test("with no intercept, the mallet dives for where the puck goes in", () => {
  const practice = new Practice({ x: 0.1, y: -0.8, vy: -3 }, { x: -0.4, y: -0.515 });
  practice.step(1);
  const { vx, vy } = practice.state.mallets[0];
  expect(vx).toBeCloseTo(practice.tuning.shotSpeed * Math.SQRT1_2);
  expect(vy).toBeCloseTo(-vx);
});
