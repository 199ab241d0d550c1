import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { serverCommand, Service } from "../support/cluster.ts";
import { freePort } from "../support/ports.ts";
import { environment, ROOT, runCli } from "../support/server-process.ts";

function buildOfAnotherVersion() {
  const dist = scratchDirectory();
  cpSync(join(ROOT, "dist/server"), join(dist, "server"), { recursive: true });
  symlinkSync(join(ROOT, "dist/client"), join(dist, "client"));
  for (const name of readdirSync(join(dist, "server")).filter((name) => name.endsWith(".js"))) {
    const file = join(dist, "server", name);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(PROTOCOL_VERSION, "another"));
  }
  return dist;
}

test("a server of another version gets one line that tells an operator what to do", async () => {
  const port = await freePort();
  const env = environment({ PORT: String(port), DATA_DIR: scratchDirectory() });
  const { url } = await new Service(port, serverCommand(buildOfAnotherVersion()), env).start();
  const { status, stderr } = runCli(["loadtest", "--url", url, "--rooms", "2"]);
  expect([status, stderr]).toEqual([
    1,
    "error: No room could be opened: The server runs another version of Fieldhouse. " +
    "Run the test with the server's version.\n",
  ]);
});
