import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Scheduler } from "../../../server/room/scheduler.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function schedulerOf(rooms, advance = () => {}) {
  const scheduler = new Scheduler();
  for (let room = 0; room < rooms; room++) scheduler.add({ advance: () => advance(room) });
  return scheduler;
}

test.each([[1, 6], [200, 10], [600, 30], [5000, 60]])(
  "%i rooms share out their routine work over %i ticks a second, and none does it late",
  (rooms, ticks) => {
    const scheduler = schedulerOf(rooms);
    const latest = Array.from({ length: 60 }, (_, tick) => 600 + tick);
    const shared = latest.map((tick) => scheduler.sharedTick(tick));
    expect(new Set(shared).size).toBe(ticks);
    expect(shared.every((tick, i) => tick <= latest[i] && tick > latest[i] - 10)).toBe(true);
  },
);

test("a slow room makes late the ticks of the rooms after it, and every room's is counted", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const scheduler = schedulerOf(100, (room) => room === 64 && now.mockReturnValue(17 + 10));
  now.mockReturnValue(17);
  vi.advanceTimersToNextTimer();
  const counted = scheduler.lateness.counts.flatMap((count, bucket) =>
    count > 0 ? [[bucket / 4, count]] : []
  );
  expect(counted).toEqual([[0.25, 64], [10.25, 36]]);
});

test("a stall counts every tick that it made the server miss", () => {
  const now = vi.spyOn(performance, "now").mockReturnValue(0);
  const scheduler = schedulerOf(1);
  for (const nowMs of [17, 34, 51 + 63, 117]) {
    now.mockReturnValue(nowMs);
    vi.advanceTimersToNextTimer();
  }
  expect(scheduler.ticks).toEqual({ due: 7, missed: 3 });
});
