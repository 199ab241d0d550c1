import { expect, test } from "vitest";
import { judgeEffort } from "../../loadtest/effort.ts";
import { ramp } from "../../loadtest/ramp.ts";

const PLAN = { firstRooms: 20, maxRooms: 5000, lateMs: 8 };

/** `lateAt` is given the rooms, and how many measurements have been taken. */
function rig(lateAt, { takes = Infinity, drives = Infinity } = {}) {
  let rooms = 0;
  let measured = 0;
  return {
    growTo: (wanted) => Promise.resolve(void (rooms = Math.min(wanted, takes))),
    measure: () =>
      Promise.resolve({
        rooms,
        tickLateMs: { p99: lateAt(rooms, ++measured) },
        generator: { isBottleneck: rooms > drives },
      }),
  };
}

test("it ends within a tenth of the rooms at which ticks run late", async () => {
  const { held, limit, steps } = await ramp(rig((rooms) => 8 * rooms / 1000), PLAN);
  expect(limit).toBe("server");
  expect(held.rooms).toBeGreaterThan(900);
  expect(held.rooms).toBeLessThanOrEqual(1000);
  expect(steps.at(-2)).toBe(held);
  expect(steps.at(-1).rooms).toBeGreaterThan(1000);
});

test("one bad spell does not end it, and the most rooms allowed do", async () => {
  const result = await ramp(rig((_, measured) => measured === 3 ? 50 : 1), PLAN);
  expect(result).toMatchObject({ limit: "ceiling", held: { rooms: 5000 } });
  expect(result.steps.every((step) => step.tickLateMs.p99 === 1)).toBe(true);
});

test("a load that the generator could not make is neither held nor blamed on the server", async () => {
  for (const lateMs of [1, 50]) {
    const result = await ramp(rig((rooms) => rooms > 30 ? lateMs : 1, { drives: 30 }), PLAN);
    expect(result).toMatchObject({ limit: "generator", held: { rooms: 26 } });
  }
});

test("a server that refuses rooms ends it", async () => {
  expect(await ramp(rig(() => 1, { takes: 120 }), PLAN))
    .toMatchObject({ limit: "refused", held: { rooms: 120 } });
});

test("a load that could not grow is listed once", async () => {
  const { steps } = await ramp(rig(() => 1, { takes: 26 }), PLAN);
  expect(steps.map((step) => step.rooms)).toEqual([20, 26]);
});

test("a server that is late from the start holds nothing", async () => {
  expect(await ramp(rig(() => 9), PLAN))
    .toMatchObject({ limit: "server", held: null, steps: [{ rooms: 20 }] });
});

test("the generator is the bottleneck if one process is full or behind, or the machine is full", () => {
  const easy = { coresUsed: 0.6, pace: 1 };
  expect(judgeEffort([easy, easy])).toEqual({ processes: 2, coresUsed: 1.2, isBottleneck: false });
  expect(judgeEffort([easy, { coresUsed: 0.97, pace: 1 }]).isBottleneck).toBe(true);
  expect(judgeEffort([easy, { coresUsed: 0.3, pace: 0.5 }]).isBottleneck).toBe(true);
  expect(judgeEffort([easy, easy], 1.25).isBottleneck).toBe(true);
});
