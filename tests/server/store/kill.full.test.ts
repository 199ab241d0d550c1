import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { test, vi } from "vitest";
import { freshLocation } from "./harness.ts";
import { expectEachOnce, startWriter } from "./writer-process.ts";

test("after kill -9 at random moments, every result called saved is there once", async () => {
  const location = await freshLocation();
  const delays = fc.sample(fc.noBias(fc.integer({ min: 0, max: 300 })), { seed: 1, numRuns: 15 });
  // These land while the process starts, and may catch it making its tables.
  for (const delayMs of delays.slice(0, 5)) {
    const writer = startWriter(location);
    await sleep(100 + delayMs);
    await writer.kill();
  }

  let saved = [];
  for (const delayMs of delays) {
    const writer = startWriter(location);
    // It first sends the old results again. Wait for it to get on to new ones.
    await vi.waitUntil(() => writer.lines.length > saved.length, { timeout: 60_000, interval: 5 });
    await sleep(delayMs / 5);
    saved = await writer.kill();
    await expectEachOnce(location, saved);
  }
});
