/** Servers that stop or start at a bad moment: in an outage, on a full disk, or beside another. */

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import process from "node:process";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { fetchText } from "../../../../client/net/api.ts";
import { createRoom } from "../../../../client/net/new-room.ts";
import { verifyFile } from "../../../../server/cli/replay-verdict.ts";
import { databaseFile, openFile } from "../../../../server/store/sqlite-file.ts";
import {
  serverCommand,
  startDatabases,
  startSingleServer,
  until,
} from "../../../support/cluster.ts";
import { CATALOGUE } from "../../../support/games.ts";
import { freePort } from "../../../support/ports.ts";
import { environment, runCli } from "../../../support/server-process.ts";
import { query, scratchDirectory } from "../../store/harness.ts";
import { allPlayOn, callerAt, Guest, openDuels, SHORT_MATCH } from "./guests.ts";

const HOUR_MS = 60 * 60 * 1000;
const LONG_MATCH = { game: "air-hockey" };

test("a result that waits for the store at a shutdown is written at the next start, once", async () => {
  const server = await startSingleServer();
  const { DATA_DIR: dataDir } = server.env;
  const rows = (text) => query({ dataDir }, text);
  const code = await createRoom(callerAt(server.url), SHORT_MATCH);
  await until(async () => expect(await rows("select id from leases")).toHaveLength(1));

  // The store is locked from here on, and the lease is gone when it comes back.
  using outage = openFile(databaseFile(dataDir), { readOnly: false });
  outage.exec("begin immediate; update leases set revoked = 1");
  const guests = [0, 1].map(() => new Guest(callerAt(server.url), code));
  await allPlayOn(guests);
  for (const guest of guests) guest.wantsToPlay = false;
  await until(() => expect(guests[0].standing).toBe("result"));
  const [id] = guests[0].played;
  expect((await fetch(`${server.url}/readyz`)).status).toBe(200);
  expect(await server.stop()).toBe(0);
  for (const guest of guests) guest.socket.close();
  outage.exec("commit");
  expect(await rows("select id from matches")).toEqual([]);

  const spool = join(dataDir, "spool-main.json");
  const copy = join(scratchDirectory(), "copy.json");
  copyFileSync(spool, copy);
  async function expectStoredOnce() {
    await server.start();
    await until(() => expect(existsSync(spool)).toBe(false));
    expect(await rows("select id from matches")).toEqual([{ id }]);
    expect(await rows("select matchCount from players"))
      .toEqual([{ matchCount: 1 }, { matchCount: 1 }]);
    const replay = join(scratchDirectory(), "replay.json");
    writeFileSync(replay, await fetchText(callerAt(server.url), "GET", `replays/${id}`));
    expect(await verifyFile(CATALOGUE, replay)).toMatchObject({ reason: "matches" });
    expect(await server.stop()).toBe(0);
  }
  await expectStoredOnce();
  // As if the server had died between the commit and deleting the file.
  copyFileSync(copy, spool);
  await expectStoredOnce();
  expect(server.output).not.toMatch(/taken for dead|failed/);
});

test("on a full disk a server is not ready, and says by its exit code that writes were lost", async () => {
  const server = await startSingleServer();
  const { DATA_DIR: dataDir } = server.env;
  await server.stop();
  writeFileSync(join(dataDir, "spool-main.json"), "{ cut off");
  // A limit on the size of files fails a write just as a full disk does, and needs no mount.
  server.command.unshift("sh", "-c", `trap '' XFSZ; exec "$@"`, "sh");
  await server.start();
  expect(readdirSync(dataDir)).toContainEqual(expect.stringMatching(/^spool-main.json.failed/));

  async function limitFiles(bytes, status) {
    execFileSync("prlimit", [`--pid=${server.child.pid}`, `--fsize=${bytes}:`]);
    await createRoom(callerAt(server.url), LONG_MATCH);
    await until(async () => expect((await fetch(`${server.url}/readyz`)).status).toBe(status));
  }
  await limitFiles(1, 503);
  await limitFiles("unlimited", 200);
  await limitFiles(1, 503);
  expect(await server.stop()).toBe(1);
  expect(server.output).toMatch(/spool-main.json cannot be written.*Writes lost: \d/);
});

test("a second server is refused, and rooms outlive a kill with the clock set back", async () => {
  const server = await startSingleServer();
  const { DATA_DIR: dataDir } = server.env;
  const guests = await openDuels(server.url, 1, LONG_MATCH);
  const second = runCli(["serve"], { DATA_DIR: dataDir });
  expect([second.status, second.stderr])
    .toEqual([1, expect.stringMatching(/^error: Another server is using .*\n$/)]);

  await server.stop("SIGKILL");
  await query({ dataDir }, `update leases set renewedAt = renewedAt + ${HOUR_MS}`);
  await query({ dataDir }, `update schema set checkedAt = ${Date.now() + HOUR_MS}`);
  await server.start();
  await until(async () => expect(await server.rooms()).toBe(1));
  await allPlayOn(guests);
  expect(await server.stop()).toBe(0);
  expect(server.output).not.toMatch(/taken for dead/);
});

function startTwoProcesses(settings) {
  const [deno, run, ...words] = serverCommand();
  const child = spawn(deno, [run, "--allow-run", ...words, "--processes", "2"], {
    env: environment({ DATA_DIR: scratchDirectory(), DENO_NO_PACKAGE_JSON: "1", ...settings }),
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const first = { pid: child.pid, exited: once(child, "exit"), output: "" };
  first.siblingPid = new Promise((resolve) =>
    child.stderr.on("data", (text) => {
      first.output += text;
      const id = first.output.match(/has the id (\d+)/)?.[1];
      if (id) resolve(Number(id));
    })
  );
  return first;
}

test("the first process saves its rooms if it is stopped, or its sibling fails, as that starts", async () => {
  const { shared } = await startDatabases();
  const port = await freePort(2);
  const url = `http://127.0.0.1:${port}`;
  const rooms = () =>
    query(
      { databaseUrl: shared.DATABASE_URL },
      `select code, revoked from rooms join leases on leases.id = "leaseId" order by "savedAt"`,
    );

  async function stopWithARoom(interrupt, exitCode) {
    const first = startTwoProcesses({ ...shared, PORT: String(port) });
    const siblingPid = await first.siblingPid;
    process.kill(siblingPid, "SIGSTOP");
    const code = await createRoom(callerAt(url), LONG_MATCH)
      .finally(() => interrupt(first))
      .finally(() => process.kill(siblingPid, "SIGCONT"));
    expect((await first.exited)[0]).toBe(exitCode);
    expect(await rooms()).toContainEqual({ code, revoked: 1 });
    return first.output;
  }

  await stopWithARoom(({ pid }) => process.kill(pid, "SIGTERM"), 0);
  const squatter = createServer().listen(port + 1, "127.0.0.1");
  onTestFinished(() => void squatter.close());
  expect(await stopWithARoom(() => {}, 1)).toMatch(/did not start/);
});

test("a server that was frozen while it was asked for a room makes no second one", async () => {
  const { shared } = await startDatabases();
  const servers = await Promise.all(
    ["main", "main-2"].map((SERVER_NAME) => startSingleServer({ ...shared, SERVER_NAME })),
  );
  const redis = new Redis(shared.REDIS_URL);
  onTestFinished(() => redis.disconnect());
  // The next room goes to the server that does not get this one.
  await createRoom(callerAt(servers[0].url), LONG_MATCH);
  const [asked, frozen] = await servers[0].rooms() === 1 ? servers : servers.toReversed();

  frozen.signal("SIGSTOP");
  await createRoom(callerAt(asked.url), LONG_MATCH);
  frozen.signal("SIGCONT");
  await until(async () => expect(await redis.keys("fieldhouse:refusal:*")).toHaveLength(1), 30_000);
  expect([await asked.rooms(), await frozen.rooms()]).toEqual([2, 0]);
});
