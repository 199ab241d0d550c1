import { createBotMatch } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { pitchesInPrivate } from "../../view/frame.ts";
import { learnerOf, lessonFor, warningFor } from "../../view/hud/lessons.ts";
import { startScouting, studyPitcher } from "../../rules/bots/scouting.ts";
import { baseball } from "../../rules/game.ts";

/** The first pitch is awaited. Seat 0 bats. */
function firstPitch() {
  const match = createBotMatch(baseball, { bots: ["normal", "normal"], options: {} }, 1);
  const state = { ...match.world.state, phase: "ready" };
  return { state, castOf: (...ownSeats) => ({ setup: match.setup, labels: [], ownSeats }) };
}

test.each([
  ["keyboard", /Press {primary}/, /Hold {primary}/],
  ["gamepad", /Press {primary}/, /Hold {primary}/],
  ["mouse", /Click/, /Point/],
  ["touch", /Flick/, /Drag/],
])("with a %s, the batter and the pitcher are each taught their job", (device, bat, pitch) => {
  const { state, castOf } = firstPitch();
  expect(lessonFor(castOf(0), state, device)).toMatch(bat);
  expect(lessonFor(castOf(1), state, device)).toMatch(pitch);
  expect(lessonFor(castOf(0, 1), state, device)).toMatch(pitch);
  expect(lessonFor(castOf(0, 1), { ...state, thrown: true }, device)).toMatch(bat);
});

test("on a shared screen, the learner is the pitcher until the throw, and then the batter", () => {
  const { state, castOf } = firstPitch();
  expect([false, true].map((thrown) => learnerOf(castOf(0, 1), { ...state, thrown })))
    .toEqual([1, 0]);
});

test("nobody is taught as a spectator, during a play, or after the first inning", () => {
  const { state, castOf } = firstPitch();
  expect(lessonFor(castOf(), state, "touch")).toBeNull();
  expect(lessonFor(castOf(0), { ...state, phase: "play" }, "touch")).toBeNull();
  expect(lessonFor(castOf(0), { ...state, book: { ...state.book, inning: 2 } }, "touch"))
    .toBeNull();
});

test("the pitcher's aim is shown only on a screen that the batter does not share", () => {
  const { state, castOf } = firstPitch();
  const screens = [castOf(1), castOf(0, 1), castOf(0), castOf()];
  expect(screens.map((cast) => pitchesInPrivate(cast, state))).toEqual([true, false, false, false]);
});

test("a pitcher is warned from the pitch on which a bot would be ready, and the batter is not", () => {
  const { state, castOf } = firstPitch();
  const scouting = startScouting();
  const warned = ["curve", "curve", "curve", "curve", "sinker"].map((type) => {
    studyPitcher(scouting, type);
    expect(warningFor(castOf(0), state, scouting)).toBeNull();
    return warningFor(castOf(1), state, scouting) !== null;
  });
  expect(warned).toEqual([false, false, false, true, false]);
});
