import { expect, test } from "vitest";
import { followPeople, lineUp, shareOut } from "../../../client/input/sharing.ts";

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

/** Who has what once each of `changes`, the people at the device by letter, has happened. */
function among(connected, ...changes) {
  let [line, people] = [[], []];
  for (const next of changes) {
    line = lineUp(followPeople(line, people, [...next]), connected, next.length);
    people = [...next];
  }
  return shareOut(people.length, line)
    .map(({ keys, gamepads }, person) => [people[person], keys ?? [], gamepads].flat().join(" "));
}

test("those who stay keep their gamepads when others leave", () => {
  expect(among([0, 1, 2], "ABC", "BC")).toEqual(["B whole 1", "C 2"]);
  expect(among([0, 1, 2, 3], "ABCD", "BD")).toEqual(["B whole 1", "D 3"]);
  expect(among([0, 1], "ABC", "AB")).toEqual(["A whole 1", "B 0"]);
  expect(among([0], "ABC", "BC")).toEqual(["B whole", "C 0"]);
});

test("a player who is added on the keyboard takes nobody's gamepad", () => {
  expect(among([0, 1], "AB", "ABC")).toEqual(["A 0", "B 1", "C whole"]);
  expect(among([0], "A", "AB", "ABC")).toEqual(["A left", "B 0", "C right"]);
});
