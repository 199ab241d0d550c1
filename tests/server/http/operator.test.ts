/** What the admin token opens, on the built server. */

import { afterAll, beforeAll, expect, test } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { startServerProcess } from "../../support/server-process.ts";
import { enter, playBots, stranger, until } from "../../support/visitors.ts";

const ADMIN_TOKEN = "an admin token";
let server;

beforeAll(async () => void (server = await startServerProcess({ ADMIN_TOKEN })));
afterAll(() => server.stop());

function send(method, path, body?, token = ADMIN_TOKEN) {
  const headers = {
    "content-type": "application/json",
    ...token && { authorization: `Bearer ${token}` },
  };
  return fetch(server.url + path, { method, headers, body: JSON.stringify(body) });
}

const read = async (path) => (await send("GET", path)).json();

async function hostWithFriend() {
  const host = stranger(server.url);
  const code = await createRoom(host, { game: "air-hockey" });
  const sockets = [await enter(host, code), await enter(stranger(server.url), code)];
  return { host, code, sockets, ...await callApi(host, "GET", "me") };
}

test("without the token there is only the page that asks for it", async () => {
  const page = await send("GET", "/admin", undefined, null);
  expect([page.status, page.headers.get("content-type")]).toEqual([
    401,
    "text/html; charset=utf-8",
  ]);
  expect((await send("GET", "/admin")).status).toBe(200);
  for (const path of ["/metrics", "/admin/rooms", "/ADMIN/players", "/admin/figures"]) {
    expect((await send("GET", path, undefined, null)).status).toBe(401);
  }
  expect((await send("DELETE", "/admin/rooms/BCDF", undefined, "a guess")).status).toBe(401);
});

test("a room is listed, and closing it tells its people and ends it", async () => {
  const { code, sockets, id, name } = await hostWithFriend();
  expect((await read(`/admin/rooms?search=${code.toLowerCase()}`)).rooms).toMatchObject([
    { code, game: "air-hockey", phase: "lobby", people: [{ name, playerId: id }, {}] },
  ]);
  expect((await send("DELETE", `/admin/rooms/${code}`)).status).toBe(200);
  for (const { status } of sockets) {
    await until(() => expect(status.value.message).toContain("closed the room"));
  }
  await until(async () => expect((await read(`/admin/rooms?search=${code}`)).total).toBe(0));
  expect((await enter(stranger(server.url), code)).status.value.reason).toBe("ended");
  expect((await send("DELETE", `/admin/rooms/${code}`)).status).toBe(404);
});

test("a new name reaches the store and the player's room, and the log quotes neither", async () => {
  const { host, sockets, id } = await hostWithFriend();
  expect((await send("PUT", `/admin/players/${id}/name`, { name: " " })).status).toBe(400);
  await send("PUT", `/admin/players/${id}/name`, { name: " Polite  Name " });
  await until(() => expect(sockets[1].client.party.value.people[0].name).toBe("Polite Name"));
  expect((await callApi(host, "GET", "me")).name).toBe("Polite Name");
  const line = await until(() => server.output().match(/^.*renamed.*\n/m)[0]);
  expect(JSON.parse(line)).toMatchObject({ level: "INFO", properties: { playerId: id } });
  expect(server.output()).not.toMatch(new RegExp(`Polite|${host.secret}|${ADMIN_TOKEN}`));
  for (const socket of sockets) socket.leave();
});

test("a ban puts a player out and keeps them out, until it is lifted", async () => {
  const { host, code, sockets: [banned, friend], id } = await hostWithFriend();
  await send("PUT", `/admin/players/${id}/ban`, { banned: true });
  await until(() => expect(banned.status.value.message).toContain("banned"));
  await until(() => expect(friend.client.party.value.people).toHaveLength(1));
  expect((await enter(host, code)).status.value.message).toContain("banned");
  await expect(callApi(host, "PUT", "me/name", { name: "Back" })).rejects.toThrow("banned");
  expect(await callApi(host, "GET", "me/export")).toMatchObject({ player: { id } });

  await send("PUT", `/admin/players/${id}/ban`, { banned: false });
  const back = await enter(host, code);
  expect(back.status.value.name).toBe("open");
  for (const socket of [back, friend]) socket.leave();
});

test("the metrics follow a match", async () => {
  const scrape = async () => {
    const text = await (await send("GET", "/metrics")).text();
    const lines = [...text.matchAll(/^fieldhouse_(\w+) (\S+)$/gm)];
    return Object.fromEntries(lines.map(([, name, value]) => [name, Number(value)]));
  };
  const socket = await playBots(stranger(server.url));
  const { client } = socket;
  let [states, era] = [0, 0];
  client.listeners.add((type, payload) => {
    states += type === Down.state;
    if (type === Down.clock) era = payload.era;
  });
  await until(() => expect(states).toBeGreaterThan(1));
  const before = await scrape();
  expect(before).toMatchObject({ store_up: 1, store_dropped_writes_total: 0 });
  expect(Math.min(before.rooms, before.players, before.tick_lateness_seconds_count))
    .toBeGreaterThan(0);

  const seat = client.seatOf(client.people.value[0].id);
  for (const stamp of [0, 1e6]) client.send(Up.input, [era, seat, stamp, 0]);
  for (let i = 0; i < 100; i++) client.send(Up.watch, "x".repeat(60));
  const after = await until(async () => {
    const figures = await scrape();
    expect(figures.inputs_total - before.inputs_total).toBe(2);
    return figures;
  });
  expect(after.late_inputs_total - before.late_inputs_total).toBe(1);
  await until(async () =>
    expect((await scrape()).received_bytes_total - before.received_bytes_total)
      .toBeGreaterThan(6000)
  );
  expect(after.sent_bytes_total).toBeGreaterThan(before.sent_bytes_total);
  socket.leave();
});
