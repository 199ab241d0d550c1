import { join } from "node:path";
import { test, vi } from "vitest";
import { backUp, restore } from "../../../server/store/backup.ts";
import { freshLocation, scratchDirectory } from "./harness.ts";
import { expectEachOnce, startWriter } from "./writer-process.ts";

test("a backup taken while results pour in is whole, and has all that came before it", async () => {
  const location = await freshLocation();
  const writer = startWriter(location);
  await vi.waitUntil(() => writer.lines.length > 1500, { timeout: 120_000 });
  const earlier = [...writer.lines];
  const file = join(scratchDirectory(), "backup.db");
  await backUp(location.dataDir, file);
  await writer.kill();

  const dataDir = scratchDirectory();
  await restore(dataDir, file, "today");
  await expectEachOnce({ dataDir }, earlier);
});
