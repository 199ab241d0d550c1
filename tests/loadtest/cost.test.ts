import { expect, onTestFinished, test, vi } from "vitest";
import { costBetween, fetchFigures, fetchLaterFigures } from "../../loadtest/cost.ts";
import { measurementOf } from "../../loadtest/measurement.ts";

const TARGET = { origin: "http://arcade.test", adminToken: "token" };
const IDLE = {
  ...{ startedAt: 1, uptimeMs: 0, cpuMicros: 0, rssBytes: 0, rooms: 0 },
  ...{ lateness: [0, 0], latenessBucketMs: 1 },
};

function answerWith(answer) {
  const fetch = vi.spyOn(globalThis, "fetch").mockImplementation(() => Promise.resolve(answer()));
  onTestFinished(() => fetch.mockRestore());
}

test.each([[401, /does not take/], [404, /has no ADMIN_TOKEN/], [502, /status 502/]])(
  "status %i is given its own cause",
  async (status, cause) => {
    answerWith(() => new Response(null, { status }));
    await expect(fetchFigures(TARGET)).rejects.toThrow(cause);
  },
);

test("of servers that answer in turn, only the same one's figures are compared", async () => {
  let turn = 1;
  answerWith(() => Response.json({ ...IDLE, startedAt: ++turn % 3 }));
  expect(await fetchLaterFigures(TARGET, IDLE)).toEqual(IDLE);
  await expect(fetchLaterFigures(TARGET, { startedAt: 7 })).rejects.toThrow(/restarted/);
});

test("a server's CPU is divided by the rooms that it runs, when others run the rest", () => {
  const after = { ...IDLE, uptimeMs: 1000, cpuMicros: 50_000, rooms: 50, lateness: [9, 1] };
  expect(costBetween(IDLE, IDLE, after, 200).cpuMicrosPerRoomSecond).toBe(1000);
});

test("ticks that nobody timed are not said to be on time", () => {
  expect(() => costBetween(IDLE, IDLE, { ...IDLE, uptimeMs: 1000 }, 1)).toThrow(/none of the/);
  expect(() => measurementOf({ tickLateness: [] }, null)).toThrow(/could not be timed/);
});
