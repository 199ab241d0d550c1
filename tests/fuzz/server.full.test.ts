/** Damaged and outsize input against the built server, over loopback, with its heap capped. */

import { request } from "node:http";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { callApi } from "../../client/net/api.ts";
import { LIMITS } from "../../server/base/limits.ts";
import { TEAMS } from "../../games/baseball/rules/teams/league.ts";
import { Up } from "../../shared/protocol/messages.ts";
import { PROTOCOL_VERSION as version } from "../../shared/protocol/version.ts";
import { startServerProcess } from "../support/server-process.ts";
import { enter, newKey, playBots, stranger } from "../support/visitors.ts";
import { Mutator } from "./mutation.ts";
import { frameOf, rawSeat } from "./raw-seat.ts";

const CALLS = 10_000;
const FRAMES = 1000;
const MEGABYTE = 2 ** 20;
const ADMIN_TOKEN = "an admin token";

let server;
let caller;
let bystander;

beforeAll(async () => {
  server = await startServerProcess({ ADMIN_TOKEN, DENO_V8_FLAGS: "--max-old-space-size=128" });
  caller = { ...stranger(server.url), adminToken: ADMIN_TOKEN };
  const host = stranger(server.url);
  bystander = await enter(host, (await callApi(host, "POST", "rooms", { game: "rowing" })).code);
});
afterEach(() => {
  expect(server.output()).not.toMatch(/"(ERROR|FATAL)".*/);
  expect(bystander.status.value.name).not.toBe("closed");
});
afterAll(() => (bystander?.close(), server?.stop()));

/** The status of a call, or null if the server hung up before it had all been sent. */
function send(method, path, body?, headers = {}) {
  const bearer = path.startsWith("/admin") ? ADMIN_TOKEN : caller.secret;
  return new Promise((resolve) => {
    request(server.url + path, {
      method,
      headers: {
        "authorization": `Bearer ${bearer}`,
        "x-admin-token": ADMIN_TOKEN,
        "content-type": "application/json",
        ...headers,
      },
    }, (answer) => answer.resume().on("end", () => resolve(answer.statusCode)))
      .on("error", () => resolve(null)).end(body);
  });
}

async function figures() {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  return (await fetch(`${server.url}/admin/figures`, { headers })).json();
}

test("outsize, deeply nested and compressed input is refused for little time and memory", async () => {
  const before = await figures();
  const bomb = gzipSync(Buffer.alloc(60 * MEGABYTE, " "));
  const nested = `{"game":"rowing","tuning":{"a":${"[".repeat(30_000)}${"]".repeat(30_000)}}}`;
  expect(await send("POST", "/api/rooms", bomb, { "content-encoding": "gzip" })).toBe(415);
  expect(await send("POST", "/api/rooms", nested)).toBe(400);
  expect(await send("POST", "/api/rooms", Buffer.alloc(300 * MEGABYTE, " "))).toBeOneOf([
    413,
    null,
  ]);
  expect(await send("GET", "/api/rooms", undefined, { padding: "x".repeat(MEGABYTE) }))
    .toBeOneOf([400, 431, null]);

  const frames = {
    outsize: Buffer.alloc(64 * MEGABYTE),
    nested: frameOf(Up.tune, Buffer.alloc(LIMITS.messageBytes - 2, 0x91)),
    "a list that claims 4 billion items": frameOf(Up.input, [0xdd, 0xff, 0xff, 0xff, 0xff]),
    "a list that claims 30 million items": frameOf(Up.input, [0xdd, 0x01, 0xff, 0xff, 0xff]),
    "a map that claims 4 billion keys": frameOf(Up.tune, [0xdf, 0xff, 0xff, 0xff, 0xff]),
    "nested long lists": frameOf(Up.input, Buffer.alloc(6000, Uint8Array.of(0xdc, 0xff, 0xff))),
  };
  for (const frame of Object.values(frames)) {
    const { socket, closed } = await rawSeat(caller, bystander.code);
    expect(socket.extensions).toBe("");
    socket.send(frame);
    await closed;
  }
  const after = await figures();
  expect((after.rssBytes - before.rssBytes) / MEGABYTE).toBeLessThan(150);
  expect((after.cpuMicros - before.cpuMicros) / 1e6).toBeLessThan(5);
});

test("no damaged socket frame harms the server or the room", async () => {
  const mutator = new Mutator(1);
  const good = [
    frameOf(Up.input, [0x94, 1, 0, 0xcd, 1, 0, 5]),
    frameOf(Up.lead, [0xcb, 0x40, 8, 0, 0, 0, 0, 0, 0]),
    frameOf(Up.watch, [0xa3, ...Buffer.from("abc")]),
    frameOf(Up.tune, [0x81, 0xa1, 97, 0x92, 1, 0xc0]),
  ];
  for (let count = 0; count < FRAMES; count++) {
    const { socket, closed } = await rawSeat(caller, bystander.code);
    const frame = mutator.bytes(mutator.pick(good));
    // Each of Colyseus's own kinds of frame gets its turn.
    if (count % 4 === 0) frame[0] = count / 4 % 32;
    socket.send(frame);
    socket.close();
    await closed;
  }
  (await playBots(caller)).leave();
});

test("no damaged call is answered with a fault of the server's", async () => {
  const mutator = new Mutator(1);
  const { id } = await callApi(caller, "GET", "me");
  const [team, opponent] = TEAMS;
  const rules = { innings: 3, designatedHitter: true };
  const room = { game: "air-hockey", botLevel: "easy", tuning: { goalsToWin: 2 }, options: {} };
  const seat = { version, deviceKey: newKey(), role: "phone", screenId: 1 };
  const good = [
    ["POST", "/api/rooms", room],
    ["POST", "/api/rooms", { game: "baseball", fixture: "single", startAtOnce: true }],
    ["POST", `/api/rooms/${bystander.code}/seats`, seat],
    ["POST", "/api/queues/volleyball/seats", { version, perSide: 2 }],
    ["PUT", "/api/me/name", { name: "Ann" }],
    ["POST", "/api/transfers/preview", { token: id }],
    ["POST", "/api/transfers/claim", { token: id }],
    ["GET", "/api/leaderboards/rowing/rating?period=week&bots=true"],
    ["GET", `/api/players/${id}/matches?page=1`],
    ["GET", `/api/replays/${id}`],
    ["GET", "/api/ghosts/rowing/rating?which=best"],
    ["PUT", "/api/games/baseball/teams", { ...team, id: "custom-1" }],
    ["PUT", "/api/games/baseball/single", {
      team: team.id,
      opponent: opponent.id,
      atHome: true,
      rules,
    }],
    ["GET", "/api/games/baseball/seasons/1"],
    ["GET", "/admin/players?search=Ann&banned=false"],
    ["GET", "/admin/rooms?search=B"],
    ["PUT", `/admin/players/${id}/name`, { name: "Bob" }],
    ["DELETE", `/admin/players/${id}/scores/${id}`],
    ["GET", "/replay/a?t=1"],
  ];
  const statuses = new Set();
  for (let count = 0; count < CALLS; count++) {
    const [method, path, body] = mutator.pick(good);
    const parts = path.split(/(?<=[/=])|(?=[/&?])/);
    const odd = mutator.pick([encodeURIComponent(mutator.text().toWellFormed()), "%", "%ff"]);
    // The first parts stay, so that a call reaches its routes.
    if (!body || mutator.below(10) === 0) parts[3 + mutator.below(parts.length - 3)] = odd;
    const call = [method, parts.join(""), body && mutator.json(body)];
    const status = await send(...call);
    // 503 is no fault: a server that is kept this busy may turn new rooms away.
    expect(status ?? 500, JSON.stringify(call)).not.toBe(500);
    statuses.add(status);
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 404, 410]));
});
