import { expect, test } from "vitest";
import { checkGame } from "../../../shared/check/game.ts";
import { exactly } from "../../../shared/sim/card.ts";
import { rankByScore } from "../../../shared/sim/game.ts";
import { axis, button, choice } from "../../../shared/sim/input.ts";
import { int, list, oneOf, smooth, struct } from "../../../shared/sim/layout.ts";
import { GameMistake } from "../../../shared/sim/mistake.ts";
import { createBotMatch, simulate } from "../../../shared/sim/simulate.ts";
import { knob } from "../../../shared/sim/tuning.ts";
import { afterEachStep, TAG } from "../../conformance/tag.ts";

const { card } = TAG;
const rules = (changes) => ({ ...TAG, ...changes });
const carded = (changes) => rules({ card: { ...card, ...changes } });
const controlled = (changes) => carded({ controls: { ...card.controls, ...changes } });
const seated = (sides, perSide = exactly(1)) => carded({ seating: () => ({ sides, perSide }) });
const offering = (...choices) => carded({ options: { field: { label: "Field", choices } } });
const declaring = (fields) => rules({ state: struct({ ...TAG.state.fields, ...fields }) });
const startingWith = (changes) =>
  rules({
    create(...args) {
      const { state, secret } = TAG.create(...args);
      return { state: { ...state, ...changes }, secret };
    },
  });
const manyOf = (count, field) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`f${index}`, field]));
const [LAWN] = card.options.field.choices;
const [BOARD] = card.boards;
const { play } = card.controls.modes;

test("a sound game passes, with eight sides", () => {
  expect(() => checkGame(TAG)).not.toThrow();
});

test.each([
  [undefined, "The game is missing, and must be an object."],
  [rules({ card: undefined }), "card is missing"],
  [carded({ id: "My Game" }), `card.id is "My Game", and must be small letters`],
  [carded({ title: " " }), `card.title is " ", and must be text that is not empty.`],
  [carded({ art: "<circle/>" }), "must be an SVG document, as picture() makes"],
  [seated({ min: 2, max: 9 }), "sides.max is 9, and must be a whole number from 1 to 8."],
  [seated(exactly(8), exactly(5)), "allows 40 seats, and a match can have 32 at most."],
  [seated({ min: 4, max: 2 }), "sides has a min of 4, above its max of 2."],
  [seated(2), "card.seating(field=lawn).sides is 2, and must be a range"],
  [seated(exactly(1)), "card.versus must choose a contest of two sides or more"],
  [
    carded({ seating: ({ field }) => ({ lawn: card.seating() })[field] }),
    "card.seating(field=sand) is missing",
  ],
  [offering(), "card.options.field.choices is empty"],
  [offering(LAWN, LAWN), `card.options.field.choices has "lawn" more than once.`],
  [offering(LAWN, { id: "wet sand", label: "Sand" }), `choices[1].id is "wet sand"`],
  [carded({ versus: { mode: "duel" } }), `card.versus: Tag has no option "mode".`],
  [carded({ cup: { options: { field: "ice" } } }), `card.cup.options: "field" must be one of`],
  [carded({ cup: { tuning: { pace: 9 } } }), `card.cup.tuning: "pace" must be a number from 1`],
  [carded({ boards: [BOARD, BOARD] }), `card.boards has "lawn" more than once.`],
  [carded({ boards: [{ ...BOARD, id: "rating" }] }), "is kept for the ratings"],
  [carded({ boards: [{ ...BOARD, unit: "s" }] }), `card.boards[0].unit is "s"`],
  [carded({ boards: [{ ...BOARD, options: { field: "ice" } }] }), "card.boards[0].options: "],
  [carded({ input: { ...card.input, tag: button } }), "card.input.tag is a function, and must be"],
  [carded({ input: { ...card.input, x: axis(0) } }), "card.input.x is axis(0), and needs"],
  [carded({ input: { ...card.input, aim: choice() } }), "card.input.aim is choice(undefined)"],
  [carded({ input: { ...card.input, ...manyOf(8, axis(100)) } }), "takes more than 53 bits"],
  [carded({ timedAction: "jump" }), `card.timedAction is "jump", and must be one of`],
  [
    controlled({ tilt: "xy" }),
    `card.controls.tilt is "xy", and must be one of false, true.`,
  ],
  [controlled({ modes: {} }), "card.controls.modes is empty"],
  [controlled({ modes: { play: { ...play, hints: {} } } }), "play.hints.touch is missing"],
  [
    controlled({ modes: { play: { ...play, hints: { ...play.hints, mouse: "{space}" } } } }),
    "hints.mouse has {space}, which is not a placeholder.",
  ],
  [controlled({ createReader: () => ({ tag: true }) }), "and must give a function."],
  [controlled({ createReader: () => () => ({ tog: true }) }), `"tog", which is not in card.input`],
  [controlled({ createReader: () => (pad) => ({ x: pad.pointers[0].x }) }), "createReader() threw"],
  [rules({ step: undefined }), "game.step is missing, and must be a function."],
  [rules({ rulesVersion: undefined }), "game.rulesVersion is missing"],
  [rules({ longestSeconds: 0 }), "game.longestSeconds is 0"],
  [rules({ instantReplaySeconds: 30 }), "game.instantReplaySeconds is 30"],
  [rules({ tuning: { pace: 3 } }), "game.tuning.pace is 3, and must be made by knob("],
  [rules({ tuning: { pace: knob(7, 1, 6, "", "") } }), "game.tuning.pace starts at 7"],
  [rules({ tuning: { pace: knob(3, 6, 1, "", "") } }), "has a min of 6, above its max of 1."],
  [rules({ presets: [{ name: "Fast", values: { speed: 2 } }] }), `The preset "Fast": There is no`],
  [rules({ commands: { swap: [{ min: 2, max: 1 }] } }), "game.commands.swap[0] has a min of 2"],
  [rules({ secret: undefined }), "game.secret must be a struct()."],
  [declaring({ clock: int }), "game.state.clock is a function, and must be made by calling"],
  [declaring({ tags: list({ n: int() }) }), "game.state.tags[] is an object"],
  [declaring({ clock: smooth() }), "game.state.clock is smooth(undefined)"],
  [declaring({ phase: oneOf(["play", "over"]) }), "game.state.phase needs its names one by one"],
  [declaring(manyOf(60, int())), "game.state has 65 fields, and a struct() holds 63."],
  [rules({ create: () => {} }), "In what create() returns, state is missing"],
  [startingWith({ clock: undefined }), "state.clock is missing, and must be a whole number."],
  [startingWith({ flag: { x: NaN, y: 0 } }), "state.flag.x is NaN, and must be a finite number."],
  [startingWith({ phase: "intro" }), `state.phase is "intro", and must be one of "play", "over".`],
  [startingWith({ wind: 2 }), "state.wind is not declared in the layout."],
  [startingWith({ tags: Array(3000).fill(0) }), "and a replay takes 2048."],
  [startingWith({ tags: [0, 0] }), "(seats 1 v 1 v 1 v 1 v 1 v 1 v 1 v 1, field=lawn)"],
  [afterEachStep((state) => state.flag.y = 0 / 0), "By tick 1, state.flag.y is NaN"],
  [afterEachStep((state) => state.ball.x++), "step() threw: "],
  [afterEachStep((_, tick) => tick.openSecret().random), "where tick.openSecret() gives null"],
  [rules({ outcome: () => {} }), "outcome() gave undefined. It must return null until"],
  [rules({ outcome: ({ tags }) => rankByScore(tags, "points") }), "on its first tick"],
  [rules({ highlights: () => [] }), "highlights() is [], and must be a whole number"],
  [rules({ cue: () => ({ mode: "run", status: "", buzzes: 0 }) }), `cue().mode is "run"`],
  [rules({ bot: () => ({ decide: () => null }) }), "bot(easy).reactionTicks is missing"],
  [
    rules({ bot: () => ({ reactionTicks: 9, decide: () => ({ x: NaN }) }) }),
    `bot(easy).decide() gave NaN for "x"`,
  ],
].map(([game, words]) => [words, game]))("at load: %s", (words, game) => {
  expect(() => checkGame(game)).toThrow(GameMistake);
  expect(() => checkGame(game)).toThrow(words);
});

test("several mistakes are told together, a line each", () => {
  expect(() => checkGame({ ...carded({ title: 7 }), cue: null })).toThrow(
    `The game "tag" has 2 mistakes:
- card.title is 7, and must be text that is not empty.
- game.cue is null, and must be a function.`,
  );
});

const atTick = (number, more) =>
  afterEachStep((state, tick) => tick.number === number && more(state));
const ending = (outcome) => rules({ outcome: ({ clock }) => clock === 90 ? outcome : null });
const WON = { ranks: [0, 1], scores: [2, 1], unit: "points" };

test.each([
  [atTick(70, ({ tags }) => tags.push(0)), "By tick 120, state.tags has grown from 2 to 3 items."],
  [atTick(70, ({ runners }) => runners.pop()), "state.runners has shrunk from 2 to 1 items."],
  [atTick(70, ({ runners }) => runners[1].x = NaN), "By tick 120, state.runners[1].x is NaN"],
  [ending({ ...WON, ranks: [1, 2] }), "On tick 90, outcome() gave the ranks [1, 2]."],
  [ending({ ...WON, scores: [2] }), "the scores [2]. Each of the 2 sides needs a number or null."],
  [ending({ ...WON, scores: [NaN, 1] }), "the scores [NaN, 1]."],
  [ending({ ...WON, unit: "goals" }), `the unit "goals".`],
].map(([game, words]) => [words, game]))("in play: %s", (words, game) => {
  expect(() => checkGame(game)).not.toThrow();
  expect(() => simulate(game, { bots: ["idle", "idle"] }, 1, 1)).toThrow(words);
});

test("a match looks over its state after the first tick, and then only once a second", () => {
  const looks = [];
  const phase = {
    kind: "oneOf",
    get names() {
      looks.push(match?.world.tick);
      return ["play", "over"];
    },
  };
  let match = null;
  match = createBotMatch(declaring({ phase }), { bots: ["hard", "easy"] }, 1);
  while (match.world.tick < 150 && !match.outcome()) match.step();
  expect(looks.filter(Boolean)).toEqual([1, 60, 120]);
});
