/** Whether quick match tells who shares a network, through a real server, and what it keeps of it. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { findQuickMatch } from "../../../client/net/entry.ts";
import { startServerProcess } from "../../support/server-process.ts";
import { enter, stranger, until } from "../../support/visitors.ts";
import { query, scratchDirectory } from "../store/harness.ts";

test("a rival from the same address is noted as that, and no address is stored", async () => {
  const dataDir = scratchDirectory();
  const server = await startServerProcess({ DATA_DIR: dataDir, TRUST_PROXY: "1" });
  onTestFinished(server.stop);
  const realFetch = fetch;
  const addresses = new Map();
  const proxy = vi.spyOn(globalThis, "fetch").mockImplementation((url, { headers, ...rest }) => {
    const forwarded = { "x-forwarded-for": addresses.get(headers.authorization) };
    return realFetch(url, { ...rest, headers: { ...headers, ...forwarded } });
  });
  onTestFinished(() => proxy.mockRestore());

  /** The second leaves at once, and loses. */
  async function pair(...from) {
    const callers = from.map(() => stranger(server.url));
    callers.forEach(({ secret }, index) => addresses.set(`Bearer ${secret}`, from[index]));
    const [code] = await Promise.all(callers.map((one) => findQuickMatch(one, "air-hockey", 1)));
    const [stayer, leaver] = await Promise.all(callers.map((one) => enter(one, code)));
    await until(() => expect(leaver.client.match.value).not.toBeNull());
    leaver.leave();
    await until(() => expect(stayer.client.party.value.phase.name).toBe("paused"));
    stayer.leave();
  }
  await pair("203.0.113.7", "203.0.113.7");
  await pair("203.0.113.7", "203.0.113.8");

  const leavers = `select metNewNeighbour from seats where verdict = 'left' order by endedAt`;
  await until(async () =>
    expect(await query({ dataDir }, leavers))
      .toEqual([{ metNewNeighbour: 1 }, { metNewNeighbour: 0 }])
  );
  for (const name of readdirSync(dataDir)) {
    expect(readFileSync(join(dataDir, name), "latin1")).not.toContain("203.0.113");
  }
});
