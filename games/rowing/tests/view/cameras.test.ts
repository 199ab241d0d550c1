import { ticksIn } from "fieldhouse/rules";
import { expect, test } from "vitest";
import { sideToShow } from "../../view/cameras.ts";

const home = (finishMs) => ({ finishMs, callAt: 0, along: 500 });
const racing = (along) => ({ finishMs: 0, callAt: 0, along });

test("a crew that has finished has its moment, and then watches the last boat come in", () => {
  const boats = [home(90_000), racing(400), racing(300)];
  expect([1, 5].map((seconds) => sideToShow(boats, 0, ticksIn(seconds)))).toEqual([0, 2]);
  expect(sideToShow(boats, 1, ticksIn(5))).toBe(1);
  expect(sideToShow([home(90_000), home(95_000)], 0, ticksIn(9))).toBe(0);
});
