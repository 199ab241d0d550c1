import { expect, test } from "vitest";
import { lineUp, shareOut } from "../../../client/input/sharing.ts";

/** What each person has once each of `changes`, a list of connected gamepads, has happened. */
function after(people, ...changes) {
  const line = changes.reduce((before, connected) => lineUp(before, connected, people), []);
  return shareOut(people, line).map(({ keys, gamepads }) => [keys ?? [], gamepads].flat());
}

test("a person alone has the whole keyboard and every gamepad", () => {
  expect(after(1, [0, 1])).toEqual([["whole", 0, 1]]);
});

test("the last to join get the gamepads, and two without one split the keyboard", () => {
  expect(after(2, [0])).toEqual([["whole"], [0]]);
  expect(after(3, [0])).toEqual([["left"], ["right"], [0]]);
  expect(after(2, [0, 1, 2])).toEqual([["whole", 0], [1]]);
});

test("a gamepad that arrives takes nobody's place", () => {
  expect(after(2, [0], [0, 1])).toEqual([["whole", 1], [0]]);
});

test("whoever loses a gamepad gets the keyboard, and the others keep theirs", () => {
  expect(after(3, [0, 1, 2], [0, 2])).toEqual([[0], ["whole"], [2]]);
  expect(after(2, [0, 1], [0])).toEqual([[0], ["whole"]]);
});

test("a gamepad that comes back, under any number, or a spare, goes to whoever lost one", () => {
  expect(after(3, [0, 1, 2], [0, 2], [0, 2, 3])).toEqual([["whole", 0], [3], [2]]);
  expect(after(2, [0, 1, 2], [1, 2])).toEqual([["whole", 2], [1]]);
});
