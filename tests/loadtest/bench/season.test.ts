import { expect, test, vi } from "vitest";
import { benchSeason } from "../../../loadtest/bench/season.ts";
import { advance } from "../../../games/baseball/rules/season/advance.ts";

// This spies on the thread that ticks. The worker loads a copy of its own.
vi.mock("../../../games/baseball/rules/season/advance.ts", { spy: true });

test("the season benchmark plays every game on another thread, while its rooms tick", async () => {
  const { games, rooms, tickLateMs } = await benchSeason("short");
  expect(games).toBe(15 * 8);
  expect(advance).not.toHaveBeenCalled();
  expect(rooms).toBe(50);
  for (const { serverTicks } of [tickLateMs.during, tickLateMs.quiet]) {
    expect(serverTicks).toBeGreaterThan(0);
    expect(serverTicks % rooms).toBe(0);
  }
}, 30_000);
