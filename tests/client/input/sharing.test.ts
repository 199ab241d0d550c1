import { expect, test } from "vitest";
import { shareOut } from "../../../client/input/sharing.ts";

test("a person alone has the whole keyboard and every gamepad", () => {
  expect(shareOut(1, 2)).toEqual([{ keys: "whole", gamepads: [0, 1] }]);
});

test("the last to join get the gamepads, and two without one split the keyboard", () => {
  expect(shareOut(2, 1)).toEqual([{ keys: "whole", gamepads: [] }, { keys: null, gamepads: [0] }]);
  expect(shareOut(3, 1)).toEqual([{ keys: "left", gamepads: [] }, { keys: "right", gamepads: [] }, {
    keys: null,
    gamepads: [0],
  }]);
});
