import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { giveWay, STEPS_PER_TURN } from "../../server/pacing.ts";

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
