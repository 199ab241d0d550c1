import { expect, test } from "vitest";
import { lessonFor } from "../../view/lessons.ts";
import { rehearse } from "../rules/rehearsal.ts";

test("a first run teaches each thing as it comes up, in the device's terms, and then stops", () => {
  const show = rehearse();
  const lesson = (device = "touch") => lessonFor(show.act, device);
  expect(lesson()).toMatch(/Slide/);
  show.land();
  show.land();
  expect(lesson()).toMatch(/pull your finger down/);
  expect(lesson("keyboard")).toMatch(/{primary}/);
  show.hover(40, { hold: true, pull: 1 });
  expect(lesson()).toMatch(/Let go/);
  show.land();
  show.until(() => show.performer.phase === "dancing");
  expect(lesson()).toMatch(/Swipe/);
  show.until(() => show.performer.phase === "flying");
  expect(lesson()).toMatch(/catch/);
  show.dance(8);
  expect(lesson()).toBeNull();
  show.land();
  expect(lesson()).toBeNull();
});
