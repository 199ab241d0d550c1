/** What the built server turns away before any route runs. */

import { once } from "node:events";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";
import { callApi } from "../../../client/net/api.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { networkOf } from "../../../server/http/rate-limits.ts";
import { LIMITS } from "../../../server/base/limits.ts";
import { startServerProcess } from "../../support/server-process.ts";
import { enter, newKey, stranger } from "../../support/visitors.ts";

const ADMIN_TOKEN = "an admin token";
const PUBLIC_URL = "https://play.example";
let server;

beforeAll(async () => {
  server = await startServerProcess({ ADMIN_TOKEN, PUBLIC_URL, TRUST_PROXY: "true" });
});
afterAll(() => server.stop());

async function statusOf(path, headers) {
  const response = await fetch(server.url + path, { headers });
  await response.arrayBuffer();
  return response.status;
}

/** As the trusted proxy would pass on a visitor's call. The addresses are only words in a header. */
const from = (address, token) => ({
  "x-forwarded-for": address,
  "authorization": `Bearer ${token}`,
});

test("calls and sockets from another site's page are refused", async () => {
  async function opens(origin, path = "/process/BCDF?sessionId=seat") {
    const socket = new WebSocket(server.url.replace("http", "ws") + path, { origin });
    const opened = await once(socket, "open").then(() => true, () => false);
    socket.on("error", () => {}).terminate();
    return opened;
  }
  for (const origin of [server.url, PUBLIC_URL]) {
    expect([await statusOf("/api/rooms", { origin }), await opens(origin)]).toEqual([200, true]);
  }
  for (const origin of ["https://play.example.evil.example", "http://127.0.0.1:1", "null"]) {
    expect([await statusOf("/api/rooms", { origin }), await opens(origin)]).toEqual([403, false]);
  }
  expect(await opens(server.url, "/")).toBe(false);
});

test.each([
  ["192.0.2.1", "/metrics", "authorization", "Bearer "],
  ["192.0.2.2", "/api/rooms", "x-admin-token", ""],
])("after a few wrong tokens, %s cannot try the right one", async (address, path, name, prefix) => {
  const tryToken = (token, at = address) =>
    statusOf(path, { "x-forwarded-for": at, [name]: prefix + token });
  for (let i = 0; i < LIMITS.wrongTokensPerMinute; i++) await tryToken(`guess ${i}`);
  expect(await tryToken(ADMIN_TOKEN)).toBe(429);
  expect(await tryToken(ADMIN_TOKEN, "192.0.2.3")).toBe(200);
});

test("one network makes only so many players, and those that it has go on", async () => {
  const first = newKey();
  expect(await statusOf("/api/me", from("2001:db8::1", first))).toBe(200);
  for (let i = 1; i < LIMITS.newPlayersPerHour; i++) {
    await statusOf("/api/no-call", from(`2001:db8::${i}`, newKey()));
  }
  expect(await statusOf("/api/me", from("192.0.2.9, 2001:db8::a", newKey()))).toBe(429);
  expect(await statusOf("/api/me", from("2001:db8::1", first))).toBe(200);
  expect(await statusOf("/api/me", from("2001:db8:0:1::1", newKey()))).toBe(200);
});

test("a class of 40 behind one address can each mistype a code, host a room and join it", async () => {
  const sockets = await Promise.all(Array.from({ length: 40 }, async () => {
    const pupil = stranger(server.url);
    await callApi(pupil, "PUT", "me/name", { name: "Pupil" });
    expect((await enter(pupil, "ABCD")).status.value.reason).toBe("unknown");
    return enter(pupil, await createRoom(pupil, { game: "air-hockey" }));
  }));
  expect(sockets.filter(({ client }) => client.party.value)).toHaveLength(40);
  for (const socket of sockets) socket.leave();
});

test("an address is one visitor however it is spelled", () => {
  expect(networkOf("::ffff:192.0.2.1")).toBe(networkOf("192.0.2.1"));
  expect(networkOf("2001:DB8::1")).toBe(networkOf("2001:0db8:0:0:a:b:c:d"));
  expect(networkOf("2001:db8::1:2:3:4:5")).toBe(networkOf("2001:db8:0:1::"));
});
