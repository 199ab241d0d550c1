import { execFileSync } from "node:child_process";
import { test, vi } from "vitest";
import { freshLocation } from "./harness.ts";
import { expectEachOnce, startWriter } from "./writer-process.ts";

const PATIENCE = { timeout: 60_000 };
/** A limit on the size of files fails a write just as a full disk does, and needs no mount. */
const CRAMPED = ["sh", "-c", `trap '' XFSZ; exec prlimit --fsize=1000000: "$@"`, "sh"];

test("when files can grow no more, results wait, and are saved once there is room", async () => {
  const location = await freshLocation();
  const writer = startWriter(location, CRAMPED);
  await vi.waitUntil(() => writer.lines.filter((line) => line === "down").length > 20, PATIENCE);

  execFileSync("prlimit", [`--pid=${writer.pid}`, "--fsize=unlimited"]);
  await vi.waitUntil(() => writer.lines.slice(-100).every((line) => line !== "down"), PATIENCE);
  await expectEachOnce(location, await writer.kill());
});
