import { setImmediate } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { giveWay, LONG_LINE, STEPS_PER_TICK, STEPS_PER_TURN } from "../../../server/base/pacing.ts";

test("a crowd goes through in order, a few on each turn of the event loop", async () => {
  const through = [];
  for (let i = 0; i < 100; i++) giveWay("new").then(() => through.push(i));
  while (through.length < 100) {
    const before = through.length;
    await setImmediate();
    expect(through.length - before).toBeLessThanOrEqual(STEPS_PER_TURN);
  }
  expect(through).toEqual([...Array(100).keys()]);
});

test("work that has been begun goes ahead of the line", async () => {
  const through = [];
  await Promise.all(
    ["new", "new", "new", "begun"].map((work) => giveWay(work).then(() => through.push(work))),
  );
  expect(through).toEqual(["begun", "new", "new", "new"]);
});

test.each([[100, 0], [LONG_LINE + 100, 100]])(
  "of a line of %i, %i go through at full speed, and then a tick's share on each server tick",
  async (length, hurried) => {
    const now = vi.spyOn(performance, "now").mockReturnValue(1e9 * length);
    let through = 0;
    const all = Array.from({ length }, () => giveWay("new").then(() => through++));
    for (let turn = 0; turn < 200; turn++) await setImmediate();
    expect(through).toBe(Math.max(hurried - STEPS_PER_TURN, 0) + STEPS_PER_TICK);

    let nowMs = performance.now();
    now.mockImplementation(() => nowMs += 20);
    await Promise.all(all);
  },
);
