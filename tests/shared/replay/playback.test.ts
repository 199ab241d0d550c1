import { expect, test } from "vitest";
import { Playback } from "../../../shared/replay/playback.ts";
import { findDivergence } from "../../../shared/replay/verify.ts";
import { axis, button } from "../../../shared/sim/input.ts";
import { flag, int, list, oneOf, smooth, struct } from "../../../shared/sim/layout.ts";
import { DASH, meddle, record, scriptOf } from "./recorded.ts";

const worlds = [];
const recorded = record(DASH, { meddle, worlds, tuning: { pace: 1.3 } });
const playback = new Playback(await scriptOf(DASH, recorded));
const OLD = { rules: "older" };

test("every tick is shown as it was played, whichever way time runs", () => {
  for (const { tick, state } of [...worlds, ...worlds.toReversed()]) {
    expect(playback.at(tick).state).toEqual(state);
  }
  expect(playback.at(100).tuning).toEqual({ pace: 0.7, boost: 3 });
});

test("between two ticks it is blended, and outside the match it stands still", () => {
  const x = (state) => state.runners[0].x;
  expect(x(playback.at(59.5).state)).toBeCloseTo((x(worlds[59].state) + x(worlds[60].state)) / 2);
  expect(playback.at(-5).state).toEqual(worlds[0].state);
  expect(playback.at(1e9).state).toEqual(worlds.at(-1).state);
});

test("each point is marked on its very tick", () => {
  const count = (tick) => DASH.highlights(worlds[tick].state);
  const scored = [...worlds.keys()].filter((tick) => tick > 0 && count(tick) > count(tick - 1));
  expect(scored.length).toBeGreaterThan(2);
  expect(playback.highlights()).toEqual(scored);
});

test.each([0, 1, 59, 60, 61])("a match that stops at tick %i plays and verifies", async (ticks) => {
  const short = record(DASH, { ticks });
  const script = await scriptOf(DASH, short);
  expect(script.ticks).toBe(ticks);
  expect(new Playback(script).at(ticks).state).toEqual(short.world.state);
  expect(findDivergence(script)).toBeNull();
});

test("under changed rules it passes through every keyframe, smoothly, and calls no false goal", async () => {
  const hasty = { ...DASH, step: (state, tick) => [1, 2].forEach(() => DASH.step(state, tick)) };
  const script = await scriptOf(hasty, recorded, OLD);
  const approximate = new Playback(script);
  expect(script.sameRules).toBe(false);
  for (const { tick, state } of worlds) {
    const { confirmed } = approximate.at(tick);
    expect(DASH.highlights(confirmed)).toBeLessThanOrEqual(DASH.highlights(state));
    if (tick % 60 === 0) expect(approximate.at(tick).state).toEqual(state);
  }
  expect(approximate.at(script.ticks).confirmed).toEqual(recorded.world.state);
  expect(approximate.highlights()).toHaveLength(playback.highlights().length);

  const drifting = {
    ...DASH,
    step(state, tick) {
      DASH.step(state, tick);
      state.runners[0].x += 0.01;
    },
  };
  const eased = new Playback(await scriptOf(drifting, recorded, OLD));
  expect(eased.at(59).state.runners[0].x).toBeCloseTo(worlds[59].state.runners[0].x);
});

test("fields, names, inputs and knobs are found by name after they have moved", async () => {
  const later = {
    ...DASH,
    card: { ...DASH.card, input: { wave: button(), sprint: button(), lean: axis(8) } },
    state: struct({
      wind: int(),
      last: oneOf("shove", "foul", "point", "start"),
      runners: list(struct({ sprinting: flag(), points: int(), x: smooth(1) })),
    }),
    tuning: {
      grip: { value: 1, min: 0, max: 2 },
      boost: DASH.tuning.boost,
      pace: { value: 3, min: 0.5, max: 4 },
    },
    create(...args) {
      const made = DASH.create(...args);
      return { ...made, state: { ...made.state, wind: 7 } };
    },
  };
  const script = await scriptOf(later, recorded, OLD);
  const moved = new Playback(script);
  for (const { tick, state } of worlds) expect(moved.at(tick).state).toEqual({ ...state, wind: 7 });
  expect(findDivergence(script)).toEqual({ tick: 0, field: "state.wind" });
});

test("rules that throw on an old state leave it showing keyframes", async () => {
  const broken = { ...DASH, step: () => null.x };
  const stills = new Playback(await scriptOf(broken, recorded, OLD));
  expect(stills.at(90).state).toEqual(worlds[60].state);
});

test("an option that has gone gives way under other rules, and is damage under these", async () => {
  const setup = { sides: [0, 1], options: { track: "ice" } };
  expect((await scriptOf(DASH, recorded, { ...OLD, setup })).setup.options.track).toBe("grass");
  await expect(scriptOf(DASH, recorded, { setup })).rejects.toThrow(/damaged.*"track"/);
});

test.each([
  [{ sides: [1, 0], options: {} }, /seats/],
  [{ sides: [0, 0], options: {} }, /seats/],
  [{ sides: [0, 1], options: {}, sheet: {} }, /sheet/],
])("a setup that the game does not allow never reaches it: %j", async (setup, message) => {
  await expect(scriptOf(DASH, recorded, { setup })).rejects.toThrow(message);
});
