/** What one address can take of a real server, and what is left for the others. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { findQuickMatch } from "../../../client/net/entry.ts";
import { LIMITS } from "../../../server/base/limits.ts";
import { ADMIN_TOKEN } from "../../support/cluster.ts";
import { playBots, until } from "../../support/visitors.ts";
import {
  askForExport,
  dataWithVeteran,
  drain,
  enterAs,
  GREEDY,
  holdLobby,
  isOpen,
  LONG_CAREER,
  makeLobby,
  MEMORY_CAP_MB,
  NEIGHBOUR,
  startArcade,
  startSeason,
  times,
} from "./crowds.ts";

const LIMITED = { status: 429, reason: "limited" };
const CLASS = 40;

const operatorOf = (server) => ({ ...server.from(GREEDY), adminToken: ADMIN_TOKEN });
const readiness = async (server) => (await fetch(`${server.url}/readyz`)).status;

test("idle lobbies and busy jobs do not make a server full", async () => {
  const server = await startArcade();
  await times(100, () => holdLobby(server.from(GREEDY)));
  // Longer than the three samples that it takes to be full.
  const endMs = performance.now() + 13_000;
  await times(3, async () => {
    for (let season = 0; season < 100 && performance.now() < endMs; season++) {
      const skip = await startSeason(server.from(GREEDY));
      for (let step = 0; step < 8 && performance.now() < endMs; step++) await skip();
    }
  });
  expect(isOpen(await holdLobby(server.from(NEIGHBOUR)))).toBe(true);
  expect(await readiness(server)).toBe(200);
});

test("a server whose ticks run late takes only the operator's rooms, though its CPU is idle", async () => {
  const server = await startArcade();
  await times(110, () => holdLobby(operatorOf(server)));

  let isContended = true;
  /** As when other programs have its core most of the time. */
  async function contend() {
    for (let turn = 0; turn < 600 && isContended; turn++) {
      server.signal("SIGSTOP");
      await sleep(70);
      server.signal("SIGCONT");
      await sleep(30);
    }
  }
  const contention = contend();
  try {
    await until(async () => expect(await readiness(server)).toBe(503));
    await expect(makeLobby(server.from(NEIGHBOUR))).rejects.toThrow(/The server is full/);
    expect(await makeLobby(operatorOf(server))).toMatch(/^\w{4}$/);
  } finally {
    isContended = false;
    await contention;
  }
});

test("an address has its share of rooms and no more, and gets back what it leaves", async () => {
  const server = await startArcade({ MAX_ROOMS: "120" });
  const held = await times(60, () => holdLobby(server.from(GREEDY)));
  await expect(makeLobby(server.from(GREEDY))).rejects.toMatchObject(LIMITED);
  await expect(findQuickMatch(server.from(GREEDY), "air-hockey", 1)).rejects.toMatchObject(LIMITED);

  const visited = await holdLobby(server.from(NEIGHBOUR));
  expect(isOpen(await enterAs("player", server.from(GREEDY), visited.code))).toBe(true);
  expect(isOpen(await holdLobby(operatorOf(server)))).toBe(true);

  held[0].leave();
  await until(async () => expect(await server.rooms()).toBe(61));
  expect(isOpen(await holdLobby(server.from(GREEDY)))).toBe(true);
});

test("an address has its share of sockets and no more, even if it asks for them all at once", async () => {
  const server = await startArcade();
  const codes = await times(5, () => makeLobby(operatorOf(server)));
  const watch = (caller, number = 0) => enterAs("spectator", caller, codes[number % codes.length]);
  const sockets = await times(LIMITS.socketsPerAddress + 20, (n) => watch(server.from(GREEDY), n));
  expect(sockets.filter(isOpen)).toHaveLength(LIMITS.socketsPerAddress);
  expect(sockets.find((socket) => !isOpen(socket)).status.value)
    .toMatchObject({ reason: "limited", message: /Too many open tabs and devices/ });
  await expect(findQuickMatch(server.from(GREEDY), "air-hockey", 1)).rejects.toMatchObject(LIMITED);

  expect(isOpen(await watch(server.from(NEIGHBOUR)))).toBe(true);
  expect(isOpen(await watch(operatorOf(server)))).toBe(true);
  sockets.find(isOpen).close();
  await until(async () => expect(isOpen(await watch(server.from(GREEDY)))).toBe(true));
});

test("a neighbour's skip waits behind few of the 24 that another address has asked for", async () => {
  const server = await startArcade();
  const greedy = await times(24, () => startSeason(server.from(GREEDY)));
  const neighbours = await startSeason(server.from(NEIGHBOUR));
  let done = 0;
  const skipping = greedy.map((skip) => skip().then(() => done++));
  await Promise.race(skipping);
  await neighbours();
  expect(done).toBeLessThan(12);
  await Promise.all(skipping);
});

test("a long career is exported whole, 40 times at once, within the memory cap", async () => {
  const server = await startArcade({ DATA_DIR: await dataWithVeteran() });
  const veteran = server.veteranFrom(GREEDY);
  const [first, ...others] = await times(40, () => askForExport(veteran));
  const [text, ...lengths] = await Promise.all([first.text(), ...others.map(drain)]);
  expect(new Set(lengths)).toEqual(new Set([text.length]));
  const ids = JSON.parse(text).matches.map(({ matchId }) => matchId);
  expect([ids.length, new Set(ids).size]).toEqual([LONG_CAREER, LONG_CAREER]);
  expect(server.peakMegabytes()).toBeLessThan(MEMORY_CAP_MB);

  const unread = await times(LIMITS.exportsPerAddress, () => askForExport(veteran));
  expect((await askForExport(veteran)).status).toBe(429);
  expect(await (await askForExport(server.from(NEIGHBOUR))).json()).toMatchObject({ matches: [] });
  await Promise.all(unread.map(({ body }) => body.cancel()));
  await until(async () => expect((await askForExport(server.from(GREEDY))).status).toBe(200));
});

test("a class behind one router plays alone, wanders off, joins parties and skips seasons", async () => {
  const server = await startArcade();
  const pupils = Array.from({ length: CLASS }, () => server.from(NEIGHBOUR));
  for (const game of ["air-hockey", "rowing"]) {
    const sockets = await times(CLASS, (n) => playBots(pupils[n], { game }));
    // A closed tab leaves its room waiting for it.
    for (const socket of sockets) socket.close();
  }

  const screens = await times(5, async () => {
    const teacher = server.from(NEIGHBOUR);
    return enterAs("screen", teacher, await makeLobby(teacher));
  });
  const phones = await times(CLASS, (n) => enterAs("phone", pupils[n], screens[n % 5].code));
  await times(CLASS, async (n) => (await startSeason(pupils[n], "short"))());
  await times(CLASS, async (n) => drain(await askForExport(pupils[n])));

  expect(await server.rooms()).toBe(2 * CLASS + screens.length);
  await until(() => expect([...screens, ...phones].every(isOpen)).toBe(true));
  expect(server.refusalsOf(NEIGHBOUR)).toEqual([]);
});
