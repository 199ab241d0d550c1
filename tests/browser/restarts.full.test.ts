/** A deploy under a real page. */

import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { scratchDirectory } from "../server/store/harness.ts";
import { serverCommand, startSingleServer } from "../support/cluster.ts";
import { ROOT } from "../support/server-process.ts";
import { LAPTOP, launchChromium, playBegins, roomCode } from "./harness.ts";

/** A copy of the build, with the versions that a change to every game's rules would give it. */
function buildWithNewRules() {
  const dist = scratchDirectory();
  cpSync(join(ROOT, "dist"), dist, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
  for (
    const name of readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".js"))
  ) {
    const file = join(dist, name);
    const code = readFileSync(file, "utf8")
      .replaceAll(PROTOCOL_VERSION, "$&-new")
      .replaceAll(/rulesVersion: ?\d+/g, "$& + 1");
    writeFileSync(file, code);
  }
  return dist;
}

test("a page waits out a restart, and reloads itself for new rules, in the same room", async () => {
  const [server, browser] = await Promise.all([startSingleServer(), launchChromium()]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage(LAPTOP);
  page.setDefaultTimeout(90_000);
  // The copy's files keep their names, which a real build's would not. Routing turns off the cache.
  await page.route("**/assets/*", (route) => route.continue());
  let loads = 0;
  page.on("load", () => loads++);
  await page.goto(`${server.url}/play/air-hockey?tuning={"goalsToWin":21}`);
  await playBegins(page);
  const code = await roomCode(page);
  const veil = page.getByText("Reconnecting…");

  await server.stop();
  await veil.waitFor();
  await server.start();
  await veil.waitFor({ state: "detached" });
  await playBegins(page);
  expect(loads).toBe(1);

  await server.stop();
  server.command = serverCommand(buildWithNewRules());
  await server.start();
  await page.getByText("This match goes on").waitFor();
  await playBegins(page);
  expect([loads, await roomCode(page)]).toEqual([2, code]);
});
