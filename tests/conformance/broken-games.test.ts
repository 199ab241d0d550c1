/** Games that are broken on purpose, in ways that no look at the first tick could show. */

import { expect, test } from "vitest";
import { button, secret } from "../../shared/sim/input.ts";
import { knob } from "../../shared/sim/tuning.ts";
import { conformance } from "../../testing/index.ts";
import { afterEachStep, TAG } from "./tag.ts";

function testsOf(game) {
  const tests = new Map();
  conformance(game, { test: (name, run) => tests.set(name, run) });
  return tests;
}

const { card } = TAG;
const later = (more) => afterEachStep((state, tick) => tick.number > 70 && more(state, tick));
const nudged = (by) => later((state, tick) => state.flag.x += by(tick) / 100);

function withHiddenState() {
  let steps = 0;
  return nudged(() => ++steps % 3);
}

const SHARED_RUNNER = {
  ...TAG,
  create(setup, ...rest) {
    const made = TAG.create(setup, ...rest);
    made.state.runners = Array(setup.sides.length).fill({ x: 0, y: 0 });
    return made;
  },
};

const EVEN_TEAMS_ONLY = {
  ...afterEachStep((state, { setup }) => {
    if (setup.sides.length % 2 === 1) state.flag.x = state.runners[setup.sides.length].x;
  }),
  card: { ...card, seating: () => ({ sides: { min: 2, max: 2 }, perSide: { min: 1, max: 2 } }) },
  outcome: () => null,
};

const BROKEN = [
  [
    "a list that grows",
    later(({ tags }) => tags.push(0)),
    "every seating",
    /On tick 72, state\.tags has grown from 8 to 9 items/,
  ],
  [
    "a NaN that rounding would hide",
    later(({ tags }) => tags[1] += undefined),
    "every seating",
    /On tick 72, state\.tags\[1\] is NaN/,
  ],
  ["uneven teams", EVEN_TEAMS_ONLY, "every seating", /step\(\) threw: .* \(seats 2 v 1, field=/],
  [
    "a cue for a mode that is not there",
    { ...TAG, cue: ({ clock }) => ({ mode: clock ? "run" : "play", status: "", buzzes: 0 }) },
    "every seating",
    /On tick 30, cue\(\)\.mode is "run"/,
  ],
  ["chance", nudged(() => Math.random()), "any engine", /state\.flag\.x .* calls Math\.random\(\)/],
  ["a clock", nudged(() => Date.now() % 977), "any engine", /calls Date\.now\(\): count ticks/],
  [
    "an engine's own sine",
    nudged(({ number }) => Math.sin(number) + 0 * Math.cos(number)),
    "any engine",
    /same seed\. The game calls Math\.sin\(\): [^.]*\.$/,
  ],
  [
    "a variable outside the state",
    withHiddenState(),
    "restored",
    /On tick 72, state\.flag\.x is \S+ once restored, but \S+ otherwise\..*variable outside/,
  ],
  ["one object in two places", SHARED_RUNNER, "restored", /state\.runners\[\d\]\..*in two places/],
  [
    "a secret input that shows unannounced",
    {
      ...nudged(({ inputs }) => Number(inputs[0].tag)),
      card: { ...card, input: { ...card.input, tag: secret(button()) } },
    },
    "no secrets",
    /On tick \d+, state\.flag\.x is \S+ on a client, but .* must call tick\.announce\(\)/,
  ],
  ["a false promise", { ...TAG, quietTicks: () => 30 }, "keeps quiet", /quietTicks\(\) promised/],
  [
    "a knob that can be turned to a division by zero",
    {
      ...nudged(({ tuning }) => 1 / tuning.weight),
      tuning: { ...TAG.tuning, weight: knob(1, 0, 2, "kg", "How heavy the flag is") },
    },
    "no tuning",
    /state\.flag\.x is Infinity.*tuned to .*weight=0\)/,
  ],
  [
    "a match that never ends",
    { ...TAG, outcome: () => null },
    "bots of every level",
    /easy bots has no outcome\(\) after game\.longestSeconds, 30/,
  ],
  [
    "a result for only two of eight sides",
    { ...TAG, outcome: (state) => TAG.outcome({ ...state, tags: state.tags.slice(0, 2) }) },
    "bots of every level",
    /Each of the 8 sides needs a number/,
  ],
  [
    "chance",
    nudged(() => Math.random()),
    "replays of random",
    /By tick 120, state\.flag\.x differs/,
  ],
  [
    "rules that ignore the input",
    { ...TAG, step: (state) => state.clock++ },
    "one changed input",
    /No input changes the state/,
  ],
  ["chance", nudged(() => Math.random()), "a spectator", /state\.flag\.x is \S+ for a spectator/],
];

test.each(BROKEN)("%s fails, by name (%#)", async (_, game, check, message) => {
  const [, run] = [...testsOf(game)].find(([name]) => name.includes(check));
  await expect(run()).rejects.toThrow(message);
});

test("a game that would not load has that one test, and fails it", async () => {
  const [only, ...others] = testsOf({ ...TAG, step: undefined }).values();
  expect(others).toEqual([]);
  await expect(only()).rejects.toThrow("game.step is missing");
});

test("the game that they were made from, for up to eight sides, passes every test", async () => {
  const tests = testsOf(TAG);
  expect(tests.size).toBeGreaterThan(10);
  for (const run of tests.values()) await run();
});

test("so does one with no options, no knobs, and three sides at the least", async () => {
  const seating = () => ({ sides: { min: 3, max: 3 }, perSide: { min: 1, max: 1 } });
  const bare = {
    ...TAG,
    card: { ...card, options: {}, boards: [], seating },
    tuning: {},
    presets: [],
    step: (state, tick) =>
      TAG.step(state, {
        inputs: tick.inputs,
        setup: tick.setup,
        tuning: { pace: 3 },
        openSecret: () => tick.openSecret(),
      }),
  };
  for (const run of testsOf(bare).values()) await run();
});
