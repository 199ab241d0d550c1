/** A real server behind a pretend proxy, and what people at one address can ask of it. */

import { readFileSync } from "node:fs";
import { expect, onTestFinished, vi } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { RoomSocket } from "../../../client/net/room-socket.ts";
import { MOST_SKIPPED } from "../../../games/baseball/rules/season/clubhouse.ts";
import { fill } from "../../../loadtest/bench/store.ts";
import { playerId } from "../../../loadtest/bench/store-population.ts";
import { hashSecret } from "../../../server/records/players/secrets.ts";
import { startSingleServer } from "../../support/cluster.ts";
import { newKey, until } from "../../support/visitors.ts";
import { query, scratchDirectory } from "../store/harness.ts";

export const [GREEDY, NEIGHBOUR] = ["203.0.113.7", "203.0.113.8"];
/** What the docs tell operators to give a process. */
export const MEMORY_CAP_MB = 512;
export const LONG_CAREER = 10_000;
const VETERANS_SECRET = "0".repeat(64);
/** Hundreds of sockets need not each keep a page's quick timer. */
const UPDATE_MS = 500;

export const times = (count, work) =>
  Promise.all(Array.from({ length: count }, (_, number) => work(number)));

/** For a call that may be refused, or wait longer than a page does. A fault fails the test. */
export function unlessRefused(error) {
  if (!error.status || error.status === 500) throw error;
}

/** `server.from(address)` is a new player there. The addresses are only ever sent as a header. */
export async function startArcade(settings = {}) {
  const server = await startSingleServer({ TRUST_PROXY: "1", ...settings });
  const addresses = new Map();
  const refusals = [];
  const realFetch = fetch;
  const proxy = vi.spyOn(globalThis, "fetch").mockImplementation(async (url, options = {}) => {
    const address = addresses.get(options.headers?.authorization);
    if (!address) return realFetch(url, options);
    const headers = { ...options.headers, "x-forwarded-for": address };
    const response = await realFetch(url, { ...options, headers });
    if (!response.ok) refusals.push({ address, url, status: response.status });
    return response;
  });
  onTestFinished(() => proxy.mockRestore());

  function from(address, secret = newKey()) {
    addresses.set(`Bearer ${secret}`, address);
    return { origin: server.url, secret };
  }

  return Object.assign(server, {
    from,
    veteranFrom: (address) => from(address, VETERANS_SECRET),
    refusalsOf: (address) => refusals.filter((refusal) => refusal.address === address),
    /** The most that has ever been resident, as the kernel counts it. */
    peakMegabytes() {
      const status = readFileSync(`/proc/${server.child.pid}/status`, "utf8");
      return Number(status.match(/VmHWM:\s+(\d+) kB/)[1]) / 1024;
    },
  });
}

/** A data folder in which the veteran has played `LONG_CAREER` matches. */
export async function dataWithVeteran() {
  const location = { dataDir: scratchDirectory() };
  await fill(location, { players: 100, results: LONG_CAREER }, Date.now());
  const veteran = playerId(0);
  await query(location, `update seats set "playerId" = '${veteran}' where seat = 0`);
  await query(
    location,
    `insert into devices ("secretHash", "playerId") values ('${
      hashSecret(VETERANS_SECRET)
    }', '${veteran}')`,
  );
  return location.dataDir;
}

/** Settles once the caller is in the room, or has been turned away. */
export async function enterAs(role, caller, code) {
  const socket = new RoomSocket(caller, code, { role, deviceKey: newKey() }, undefined, UPDATE_MS);
  onTestFinished(() => socket.close());
  await until(() => expect(socket.client.party.value ?? socket.status.value.reason).toBeTruthy());
  return socket;
}

export const isOpen = (socket) => socket.status.value.name === "open";

export const makeLobby = (caller) => createRoom(caller, { game: "air-hockey" });

/** Returns the socket of its silent spectator. */
export async function holdLobby(caller) {
  return await enterAs("spectator", caller, await makeLobby(caller));
}

/** Returns a function that skips as many of its games as one call may. */
export async function startSeason(caller, format = "full") {
  const call = (path, body) => callApi(caller, "POST", `games/baseball/${path}`, body);
  const rules = { innings: 9, designatedHitter: false };
  let { season } = await call("seasons", { team: "otters", format, rules });
  return async () => {
    ({ season } = await call(`seasons/${season.id}/skips`, {
      day: season.day,
      games: MOST_SKIPPED,
    }));
    return season.day;
  };
}

/** The response, whose body has yet to be read. */
export function askForExport({ origin, secret }) {
  return fetch(`${origin}/api/me/export`, { headers: { authorization: `Bearer ${secret}` } });
}

/** Returns its length in bytes, and keeps none of it. */
export async function drain(response) {
  let bytes = 0;
  for await (const chunk of response.body) bytes += chunk.length;
  return bytes;
}
