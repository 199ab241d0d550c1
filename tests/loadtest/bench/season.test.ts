import { expect, test } from "vitest";
import { benchSeason } from "../../../loadtest/bench/season.ts";

test("the season benchmark plays every game while its rooms tick", async () => {
  const { games, tickLateMs } = await benchSeason("short");
  expect(games).toBe(15 * 8);
  expect(tickLateMs.during.frames).toBeGreaterThan(0);
  expect(tickLateMs.quiet.max).toBeGreaterThanOrEqual(tickLateMs.quiet.p50);
}, 30_000);
