import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { DatabaseSync } from "node:sqlite";
import { text } from "node:stream/consumers";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { fetchFigures } from "../../loadtest/cost.ts";
import { environment, ROOT, runCli, startServerProcess } from "../support/server-process.ts";
import { until } from "../support/visitors.ts";

const ADMIN_TOKEN = "a-token-for-the-load-test";
const LAUNCHER = join(ROOT, "bin/fieldhouse.js");
const folder = mkdtempSync(join(tmpdir(), "fieldhouse-report-"));
const reportFile = join(folder, "report.html");
afterAll(() => rmSync(folder, { recursive: true }));

const loadtest = (line, settings) =>
  runCli(
    ["loadtest", ...line.split(" ").map((word) => word.replace("FILE", reportFile))],
    settings,
  );

async function givenServer(settings = {}) {
  const server = await startServerProcess({ ADMIN_TOKEN, ...settings });
  onTestFinished(() => server.stop());
  const rooms = async () =>
    (await fetchFigures({ origin: server.url, adminToken: ADMIN_TOKEN })).rooms;
  return { ...server, rooms };
}

/** Every table's rows, by its name. */
function countRows({ dataDir }) {
  const file = readdirSync(dataDir).find((name) => name.endsWith(".db"));
  using db = new DatabaseSync(join(dataDir, file), { readOnly: true });
  return Object.fromEntries(
    db.prepare("select name from sqlite_master where type = 'table'").all()
      .map(({ name }) => [name, db.prepare(`select count(*) as n from "${name}"`).get().n]),
  );
}

test("it plays air hockey on a server of its own, within the limit on traffic", () => {
  const { status, stdout } = loadtest("--rooms 10 --seconds 5 --steady --max-traffic 400 --json");
  const report = JSON.parse(stdout);
  expect([status, report]).toMatchObject([0, { rooms: 10, clients: 20, errors: 0 }]);
  expect(report.inputsPerClientSecond).toBeGreaterThan(2);
  expect(report.downBytesPerClientSecond).toBeGreaterThan(50);
  expect(report.downBytesPerClientSecond).toBeLessThan(400);
  expect(report.server.cpuMicrosPerRoomSecond).toBeGreaterThan(0);
  expect(report.stateChecks.matched).toBeGreaterThan(0);
  expect(report.inputDelayMs.p50).toBeGreaterThan(0);
  expect(report.turnover).toMatchObject({ reconnections: 0, roomsReplaced: 0 });
});

test("it plays every game by phone, with spectators and delay, and leaves nothing in a given server's store", async () => {
  const server = await givenServer();
  const before = countRows(server);
  const { stdout } = loadtest(
    `--url ${server.url} --game all --rooms 5 --seconds 3 --steady --phones --spectators 2 --delay 60 --jitter 10 --json`,
  );
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ rooms: 5, errors: 0, server: null });
  expect(report.runningShare).toBeGreaterThan(0.3);
  expect(report.tickLateMs.p99).toBeGreaterThan(0);
  expect(report.inputDelayMs.p50).toBeGreaterThan(40);
  expect(countRows(server)).toEqual(before);
});

test("players against bots come and go in two processes, and a missed threshold fails the test", () => {
  const { status, stdout } = loadtest(
    "--rooms 9 --bots hard --seconds 5 --room-seconds 3 --drop-seconds 3 --processes 2 --max-memory 1 --json",
  );
  const report = JSON.parse(stdout);
  expect(report).toMatchObject({ rooms: 9, clients: 9, errors: 0, generator: { processes: 2 } });
  expect(report.turnover.reconnections).toBeGreaterThan(0);
  expect(report.turnover.roomsReplaced).toBeGreaterThan(0);
  expect([status, report.thresholds]).toMatchObject([1, [
    { name: "errors", passed: true },
    { name: "server memory", passed: false },
  ]]);
});

test("a ramp stops by itself, shows each load, and writes its report", async () => {
  const server = await givenServer({ MAX_ROOMS: "3" });
  const { status, stdout, stderr } = loadtest(
    `--url ${server.url} --find-capacity --from 3 --seconds 3 --max-late 1000 --steady --report FILE`,
    { ADMIN_TOKEN },
  );
  expect(stdout).toMatch(/^The server holds at least 3 rooms\n[^]*The server is full/);
  expect(stderr).toMatch(/^rooms +clients.*\n +3 +6 /);
  expect(status).toBe(0);
  expect(readFileSync(reportFile, "utf8").match(/<svg/g)).toHaveLength(5);
  await until(async () => expect(await server.rooms()).toBe(0));
});

test("Ctrl-C ends every room at once, and leaves nothing in the store", async () => {
  const server = await givenServer();
  const before = countRows(server);
  const line =
    `loadtest --url ${server.url} --rooms 8 --seconds 600 --drop-seconds 1 --processes 2`;
  const child = spawn("node", [LAUNCHER, ...line.split(" ")], {
    env: environment({ ADMIN_TOKEN }),
    detached: true,
    stdio: "ignore",
  });
  const exited = once(child, "exit");
  await until(async () => expect(await server.rooms()).toBe(8)).finally(() =>
    // A terminal signals the whole process group.
    process.kill(-child.pid, "SIGINT")
  );
  expect(await exited).toEqual([130, null]);
  // A place that was not given up would be kept for three minutes.
  await until(async () => expect(await server.rooms()).toBe(0));
  expect(countRows(server)).toEqual(before);
});

test("a server that goes away ends a ramp, and is not said to hold anything", async () => {
  const server = await givenServer();
  const line =
    `loadtest --url ${server.url} --find-capacity --from 3 --seconds 3 --steady --report`;
  const child = spawn("node", [LAUNCHER, ...line.split(" "), reportFile], { env: environment() });
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  const metrics = async () => {
    const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
    return await (await fetch(`${server.url}/metrics`, { headers })).text();
  };
  await until(async () => expect(await metrics()).toMatch(/^fieldhouse_inputs_total [1-9]/m))
    .finally(() => server.stop());
  expect(await ended).toEqual(["", expect.stringMatching(/error: .* stopped answering/), [
    1,
    null,
  ]]);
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

test.each([
  ["--report FILE/missing/report.html", "--report"],
  ["--from 5", "--from"],
  ["--max-late soon", "--max-late"],
  ["--bots fierce", "--bots"],
  ["--steady --room-seconds 5", "--steady"],
])("%s gets one line that names it, before any load", (line, name) => {
  const { status, stderr } = loadtest(line);
  expect([status, stderr]).toEqual([1, expect.stringMatching(`^error: .*${name}.*\n$`)]);
});
