import { expect, test } from "vitest";
import { remarkOn } from "../../view/coaching.ts";
import { createMatch, rowFor, steady } from "../rules/crew.ts";

test.each([
  [[steady(30), steady(30)], ["Together!", "Together!"]],
  [[steady(30), steady(30, { delay: 0.15 })], ["Early", "Late"]],
  [[steady(30), null], ["Out of time", undefined]],
  [[steady(30, { arc: -1 }), steady(30)], ["Backing water", "Together!"]],
])("each rower is told how the last stroke went (%#)", (sticks, remarks) => {
  const match = createMatch();
  const boat = rowFor(match, 1.1, sticks);
  const { tick, tuning } = match.world;
  expect([0, 1].map((paddle) => remarkOn(boat, paddle, 1, tick, tuning)?.text)).toEqual(remarks);
});

test("a dab is called short once it is over, unless the steering asked for it", () => {
  const match = createMatch();
  const sticks = [steady(30, { arc: 0.3 }), steady(30, { arc: 0.3 })];
  const remarkAfter = (seconds, due) =>
    remarkOn(rowFor(match, seconds, sticks), 0, due, match.world.tick, match.world.tuning).text;
  expect([remarkAfter(0.6, 1), remarkAfter(0.4, 1), remarkAfter(0, 0.4)])
    .toEqual(["Together!", "Pull further", "Together!"]);
});
