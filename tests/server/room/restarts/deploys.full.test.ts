/** Planned restarts, and several servers as players meet them, with real processes. */

import process from "node:process";
import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../../../client/net/api.ts";
import { findQuickMatch } from "../../../../client/net/entry.ts";
import { createRoom } from "../../../../client/net/new-room.ts";
import { airHockey } from "../../../../games/air-hockey/rules/game.ts";
import { ticketFor } from "../../../../games/baseball/rules/season/clubhouse.ts";
import { TEAMS } from "../../../../games/baseball/rules/teams/league.ts";
import {
  ADMIN_TOKEN,
  roomsAt,
  startCluster,
  startDatabases,
  startRedis,
  startSingleServer,
  until,
} from "../../../support/cluster.ts";
import { freePort } from "../../../support/ports.ts";
import { runCli, startServerProcess } from "../../../support/server-process.ts";
import { RULES } from "../../../../games/baseball/tests/server/clubhouse.ts";
import { query, scratchDirectory } from "../../store/harness.ts";
import { allPlayOn, callerAt, Guest, openDuels } from "./guests.ts";

const MATCHES = 100;
const LONG_MATCH = { game: "air-hockey", tuning: { goalsToWin: airHockey.tuning.goalsToWin.max } };

/** The server gives up on itself, with another code, before ten seconds are out. */
async function stopCleanly(server) {
  expect(await server.stop()).toBe(0);
  expect(server.output).not.toMatch(/error/i);
}

function expectEachResumedWhereItStopped(guests) {
  for (const guest of guests) {
    const restarts = guest.returns.filter(({ warned }) => warned);
    expect(restarts.length).toBeGreaterThan(0);
    expect(restarts[0].from.tick).toBeGreaterThan(0);
    expect(restarts.map(({ to }) => to)).toEqual(restarts.map(({ from }) => from));
  }
  expect(new Set(guests.map((guest) => guest.seen.id)).size).toBe(guests.length / 2);
}

test("the single server restarts under 100 matches, and each goes on from its checksum", async () => {
  const server = await startSingleServer();
  const guests = await openDuels(server.url, MATCHES, LONG_MATCH);
  await stopCleanly(server);
  await until(() =>
    expect(guests.filter((guest) => guest.standing !== "reconnecting")).toEqual([])
  );
  await server.start();
  await allPlayOn(guests);
  expectEachResumedWhereItStopped(guests);
});

test("two servers restart in turn under 100 matches, and each goes on from its checksum", async () => {
  const { origin, servers } = await startCluster();
  const guests = await openDuels(origin, MATCHES, LONG_MATCH);
  for (const server of servers) {
    expect(await server.rooms()).toBeGreaterThan(0);
    await stopCleanly(server);
    await allPlayOn(guests);
    await server.start();
  }
  await until(async () => expect(await servers[0].rooms()).toBe(MATCHES));
  expectEachResumedWhereItStopped(guests);
});

test("whichever server a player reaches, every room is there, until all are full", async () => {
  const { origin, servers } = await startCluster({ MAX_ROOMS: "3" });
  const [a, b] = servers.map((server) => callerAt(server.url));
  const roomCounts = () => Promise.all(servers.map((server) => server.rooms()));

  // Sockets need the proxy, which gives each call to either server by lot.
  const pairing = [origin, origin].map((at) => callerAt(at));
  const codes = await Promise.all(pairing.map((caller) => findQuickMatch(caller, "air-hockey", 1)));
  expect(codes[1]).toBe(codes[0]);
  const rivals = pairing.map((caller) => new Guest(caller, codes[0]));
  const watchers = Array.from(
    { length: 8 },
    () => new Guest(callerAt(origin), codes[0], "spectator"),
  );
  await allPlayOn([...rivals, ...watchers]);
  for (const rival of rivals) rival.socket.reconnect();
  await allPlayOn(rivals);

  const host = new Guest(callerAt(origin), await createRoom(a, { game: "air-hockey" }));
  host.wantsToPlay = false;
  await until(() => expect(host.press(/Host options/)).toBe(true));
  await until(() => expect(host.press(/public|listed/i)).toBe(true));
  for (const caller of [a, b]) {
    await until(async () =>
      expect(await callApi(caller, "GET", "rooms")).toMatchObject([{ code: host.socket.code }])
    );
  }

  // All are asked of one server, which passes them to the other while that has fewer.
  await until(async () => {
    const code = await createRoom(a, { game: "air-hockey" }).catch(() => null);
    if (code) new Guest(callerAt(origin), code);
    expect(await roomCounts()).toEqual([3, 3]);
  });
  const full = { reason: "busy", message: expect.stringContaining("The server is full") };
  for (const caller of [a, b]) {
    await expect(createRoom(caller, { game: "air-hockey" })).rejects.toMatchObject(full);
    await until(() => expect(findQuickMatch(caller, "volleyball", 1)).rejects.toMatchObject(full));
    expect((await fetch(`${caller.origin}/readyz`)).status).toBe(503);
  }
  await allPlayOn([...rivals, new Guest(callerAt(origin), codes[0], "spectator")]);
});

test("--processes shares rooms among cores behind one port, outlives one, and restarts as one", async () => {
  const { shared } = await startDatabases();
  const port = await freePort(2);
  const start = async () => {
    const settings = { ...shared, ADMIN_TOKEN, PORT: String(port), DATA_DIR: scratchDirectory() };
    const server = await startServerProcess(settings, ["--processes", "2"]);
    onTestFinished(server.stop);
    return server;
  };
  const first = await start();
  const guests = await openDuels(first.url, 6, LONG_MATCH);
  for (const own of [port, port + 1]) expect(await roomsAt(own)).toBeGreaterThan(0);
  await first.stop();
  await expect(roomsAt(port + 1)).rejects.toThrow();
  const second = await start();
  await allPlayOn(guests);
  expectEachResumedWhereItStopped(guests);

  // Rooms are resumed by whichever process is open, so new ones make sure that the sibling has some.
  guests.push(...await openDuels(second.url, 2, LONG_MATCH));
  expect(await roomsAt(port + 1)).toBeGreaterThan(0);
  const matches = guests.map(({ seen }) => seen.id);
  process.kill(Number(second.output().match(/has the id (\d+)/)[1]), "SIGKILL");
  await createRoom(callerAt(second.url), LONG_MATCH);
  await allPlayOn(guests);
  expect(guests.map(({ seen }) => seen.id)).toEqual(matches);
  await until(async () =>
    expect((await fetch(`http://127.0.0.1:${port + 1}/readyz`)).ok).toBe(true)
  );
  expect(second.output()).toMatch(/has ended .*SIGKILL/);
});

test("a game from the clubhouse goes on after a restart, and is still kept there", async () => {
  const server = await startSingleServer();
  const caller = callerAt(server.url);
  const single = { team: TEAMS[0].id, opponent: TEAMS[1].id, atHome: false, rules: RULES };
  const fixture = ticketFor(await callApi(caller, "PUT", "games/baseball/single", single));
  const guest = new Guest(caller, await createRoom(caller, { game: "baseball", fixture }));
  await allPlayOn([guest]);
  await stopCleanly(server);
  const documents = () => query({ dataDir: server.env.DATA_DIR }, "select body from documents");
  const before = await documents();
  await server.start();
  await allPlayOn([guest]);
  const { from, to } = guest.returns.find(({ warned }) => warned);
  expect(to).toEqual(from);
  await until(async () => expect(await documents()).not.toEqual(before));
});

test("someone in the quick match queue is still in it after a restart", async () => {
  const server = await startSingleServer();
  const first = findQuickMatch(callerAt(server.url), "air-hockey", 1);
  const metrics = () =>
    fetch(`${server.url}/metrics`, {
      headers: { authorization: `Bearer ${server.env.ADMIN_TOKEN}` },
    });
  await until(async () => expect(await (await metrics()).text()).toMatch(/^\w+_players 1$/m));
  await stopCleanly(server);
  await server.start();
  expect(await findQuickMatch(callerAt(server.url), "air-hockey", 1)).toBe(await first);
});

test("a wrong password for Redis stops the start with one line", async () => {
  const redis = await startRedis("--requirepass", "right");
  const { status, stderr } = runCli(["serve"], {
    REDIS_URL: `redis://:wrong@127.0.0.1:${redis.port}`,
    DATABASE_URL: `postgres://127.0.0.1:${redis.port}/never-reached`,
    DATA_DIR: scratchDirectory(),
    SERVER_NAME: "a",
  });
  expect([status, stderr]).toEqual([1, "error: Redis refused the password. Check REDIS_URL.\n"]);
});
