import { expect, test } from "vitest";
import { DatabaseSync } from "node:sqlite";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { runCli, startServerProcess } from "../support/server-process.ts";

const loadtest = (line, settings) => runCli(["loadtest", ...line.split(" ")], settings);

test("it plays air hockey on a server of its own, within the limit on traffic", () => {
  const { status, stdout } = loadtest("--game air-hockey --rooms 10 --seconds 5 --json");
  const report = JSON.parse(stdout);
  expect([status, report]).toMatchObject([0, { rooms: 10, clients: 20, errors: 0 }]);
  expect(report.inputsPerClientSecond).toBeGreaterThan(3);
  expect(report.downBytesPerClientSecond).toBeGreaterThan(50);
  expect(report.downBytesPerClientSecond).toBeLessThan(400);
  expect(report.server.cpuMicrosPerRoomSecond).toBeGreaterThan(0);
});

test("it plays every game by phone, with spectators and delay, and leaves nothing in a given server's store", async () => {
  const server = await startServerProcess();
  try {
    const { stdout } = loadtest(
      `--url ${server.url} --game all --rooms 5 --seconds 3 --phones --spectators 2 --delay 60 --jitter 10 --json`,
    );
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({ rooms: 5, errors: 0, server: null });
    expect(report.runningShare).toBeGreaterThan(0.5);
    expect(report.tickLateMs.p99).toBeGreaterThanOrEqual(report.tickLateMs.p50);

    const file = readdirSync(server.dataDir).find((name) => name.endsWith(".db"));
    const db = new DatabaseSync(join(server.dataDir, file), { readOnly: true });
    expect(
      ["players", "replays"].map((table) =>
        db.prepare(`select count(*) as n from ${table}`).get().n
      ),
    ).toEqual([0, 0]);
    db.close();
  } finally {
    await server.stop();
  }
});

test("a server that is not there gets one line", async () => {
  const server = await startServerProcess();
  await server.stop();
  const { status, stderr } = loadtest(`--url ${server.url} --rooms 2`);
  expect([status, stderr]).toEqual([
    1,
    "error: No room could be opened: The server cannot be reached.\n",
  ]);
});
