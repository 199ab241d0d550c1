import { expect, test } from "vitest";
import { lessonAt, remarkOn } from "../../../../client/games/rowing/coaching.ts";
import { createMatch, rowFor, steady } from "../../../shared/games/rowing/crew.ts";

test("the lesson has four steps for the player's device and side, and ends at 20 s", () => {
  const steps = new Set(Array.from({ length: 1200 }, (_, t) => lessonAt(t, 1, "touch", "right")));
  expect([...steps]).toEqual([
    expect.stringMatching(/thumb.*right/),
    expect.stringMatching(/rest/),
    expect.stringMatching(/partner/),
    expect.stringMatching(/steer/),
  ]);
  expect(lessonAt(1200, 1, "touch", "right")).toBeUndefined();
});

test("the stroke is taught until one has been taken", () => {
  expect(lessonAt(1200, 0, "touch", "right")).toMatch(/thumb/);
});

test.each([
  [[steady(30), steady(30)], ["Together!", "Together!"]],
  [[steady(30), steady(30, { delay: 0.15 })], ["Early", "Late"]],
  [[steady(30), null], ["Out of time", undefined]],
  [[steady(30, { arc: -1 }), steady(30)], ["Backing water", "Together!"]],
])("each rower is told how the last stroke went (%#)", (sticks, remarks) => {
  const match = createMatch();
  const boat = rowFor(match, 1.1, sticks);
  const { tick, tuning } = match.world;
  expect([0, 1].map((paddle) => remarkOn(boat, paddle, tick, tuning)?.text)).toEqual(remarks);
});
