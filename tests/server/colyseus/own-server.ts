/** A server in this process, so that a test can make it fail, or look at its rooms. */

import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, vi } from "vitest";
import { startServer } from "../../../server/cli/start-server.ts";
import { CATALOGUE } from "../../support/games.ts";
import { ROOT } from "../../support/server-process.ts";

export const key = () => randomBytes(32).toString("hex");
export const until = (check) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

export function useOwnServer() {
  const dataDir = mkdtempSync(join(tmpdir(), "fieldhouse-"));
  const own = { origin: "", stranger: () => ({ origin: own.origin, secret: key() }) };
  let server;
  beforeAll(async () => {
    server = await startServer(
      { port: 0, host: "127.0.0.1", dataDir, trustedProxies: 0 },
      { catalogue: CATALOGUE, clientDir: join(ROOT, "dist/client") },
    );
    own.origin = server.localUrl.replace("localhost", "127.0.0.1");
  });
  afterAll(async () => {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  });
  return own;
}
