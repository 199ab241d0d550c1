import { ticksIn } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { lessonAt } from "../../view/lessons.ts";

test("the button is taught until the puck has been hit, and then aiming and blocking", () => {
  expect(lessonAt(ticksIn(60), null, "touch")).toMatch(/^Touch and hold/);
  expect([3, 11, 18].map((seconds) => lessonAt(ticksIn(seconds), ticksIn(3), "touch")))
    .toEqual([expect.stringMatching(/aim/), expect.stringMatching(/block/), undefined]);
});
