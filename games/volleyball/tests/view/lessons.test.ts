import { ticksIn } from "fieldhouse/rules";
import { expect, it } from "vitest";
import { hasLearntToHit, learnerOf, lessonFor, warningFor } from "../../view/lessons.ts";
import { scrimmage } from "../rules/scrimmage.ts";

it("teaches the serve and the hit until they are learnt, then the smash and the set", () => {
  const { state, toss } = scrimmage();
  const at = (seconds) => lessonFor(state, [state.server], "touch", seconds && ticksIn(seconds));
  expect(at(null)).toBe("To serve, tap the {rightHalf} half");
  toss({ x: 1, y: 5 });
  expect([null, 1, 8, 15].map(at)).toEqual([
    expect.stringContaining("Tilt or drag to the ring"),
    expect.stringContaining("{leftHalf} half to jump"),
    expect.stringContaining("Swipe up"),
    null,
  ]);
});

it("on a shared screen, teaches the server, and then whoever has hit the least", () => {
  const { state, toss } = scrimmage();
  state.players[state.server].hits = 3;
  expect(learnerOf(state, [0, 1])).toBe(state.server);
  toss({ x: 1, y: 5 });
  expect(learnerOf(state, [0, 1])).toBe(1 - state.server);
  expect([hasLearntToHit(state, [0, 1]), hasLearntToHit(state, [state.server])])
    .toEqual([false, true]);
});

it("teaches a spectator nothing", () => {
  expect(lessonFor(scrimmage().state, [], "keyboard", 0)).toBeNull();
});

it("tells a player who mashes why the stick has stopped answering", () => {
  const { state } = scrimmage();
  Object.assign(state.players[0], { swing: "recover", misses: 2 });
  expect(warningFor(state, [0])).toMatch(/^Off balance/);
  expect(warningFor(state, [1])).toBeNull();
});
