import { ticksIn } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { advance, lessonAt, UNTAUGHT } from "../../view/lesson.ts";

/** The step that is shown in each second of a minute. */
function stepsWhile(strokesAt) {
  let progress = UNTAUGHT;
  return Array.from({ length: 60 }, (_, second) => {
    progress = advance(progress, ticksIn(second), strokesAt(second));
    return progress.step;
  });
}

test("the lesson has four steps for the player's device and side", () => {
  expect([0, 1, 2, 3, 4].map((step) => lessonAt(step, "touch", "right"))).toEqual([
    expect.stringMatching(/thumb.*right/),
    expect.stringMatching(/rest/),
    expect.stringMatching(/partner/),
    expect.stringMatching(/steer/),
    undefined,
  ]);
});

test("someone whose first stroke comes after 30 s still has every step", () => {
  const steps = stepsWhile((second) => [Math.max(0, second - 30)]);
  expect([30, 31, 36, 41, 46].map((second) => steps[second])).toEqual([0, 1, 2, 3, 4]);
});

test("a step waits for a stroke", () => {
  expect(stepsWhile(() => [1]).at(-1)).toBe(1);
});

test("on a shared screen the stroke is taught until all have taken one, within reason", () => {
  expect(stepsWhile(() => [3, 0]).at(-1)).toBe(0);
  expect(stepsWhile(() => [6, 0]).at(-1)).toBe(1);
});
