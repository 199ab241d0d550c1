import { ticksIn } from "fieldhouse/rules";
import { expect, it } from "vitest";
import { lessonFor, warningFor } from "../../view/lessons.ts";
import { scrimmage } from "../rules/scrimmage.ts";

it("teaches the serve, the hit, the smash and the set within 20 s, and then stops", () => {
  const { state, toss } = scrimmage();
  const at = (seconds) => lessonFor(state, [state.server], "touch", ticksIn(seconds));
  expect(at(0)).toBe("To serve, tap the {rightHalf} half");
  toss({ x: 1, y: 5 });
  expect([5, 15, 20, 30].map(at)).toEqual([
    expect.stringContaining("Tilt or drag to the ring"),
    expect.stringContaining("{leftHalf} half to jump"),
    expect.stringContaining("Swipe up"),
    null,
  ]);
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
