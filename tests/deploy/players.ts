/** Simulated players in a process of their own, which can be told what certificates to trust. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { scratchDirectory } from "../server/store/harness.ts";
import { environment, ROOT } from "../support/server-process.ts";
import { run } from "./run.ts";

/** Plays two rooms for some seconds, and expects no error and no lost socket. */
export async function playUndisturbed(url, certificates, seconds) {
  const DENO_CERT = join(scratchDirectory(), "trusted.pem");
  writeFileSync(DENO_CERT, certificates.map(({ cert }) => cert).join(""));
  const words = `loadtest --url ${url} --rooms 2 --seconds ${seconds} --steady --json`.split(" ");
  const output = await run("node", [join(ROOT, "bin/fieldhouse.js"), ...words], {
    env: environment({ DENO_CERT }),
  });
  const report = JSON.parse(output);
  expect(report).toMatchObject({ rooms: 2, clients: 4, errors: 0 });
  expect(report.inputDelayMs.p50).toBeGreaterThan(0);
}
