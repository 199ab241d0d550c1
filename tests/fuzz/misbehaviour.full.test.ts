/**
 * Clients that break the rules, on the built server. What a room does with one such sample is in
 * tests/server/room/play.test.ts, and the dropping of a client that never reads in faults.test.ts.
 */

import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createRoom } from "../../client/net/new-room.ts";
import { LIMITS } from "../../server/base/limits.ts";
import { Down, Up } from "../../shared/protocol/messages.ts";
import { MAX_LEAD_TICKS } from "../../shared/sim/input-track.ts";
import { TICK_MS } from "../../shared/sim/time.ts";
import { startServerProcess } from "../support/server-process.ts";
import { enter, playBots, stranger, until } from "../support/visitors.ts";
import { frameOf, rawSeat } from "./raw-seat.ts";

const ADMIN_TOKEN = "an admin token";
const SIEGE_MS = 8000;
const BURST = 2000;
let server;

beforeAll(async () => void (server = await startServerProcess({ ADMIN_TOKEN })));
afterAll(() => server.stop());

async function metric(name) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const text = await (await fetch(`${server.url}/metrics`, { headers })).text();
  return Number(text.split("\n").find((line) => line.startsWith(`${name} `)).split(" ")[1]);
}

const lobby = () => createRoom(stranger(server.url), { game: "air-hockey" });

const FLOODS = {
  messages: (socket) => socket.send(frameOf(Up.ping, [1])),
  "pings of the socket itself": (socket) => socket.ping(),
  "pongs that nobody asked for": (socket) => socket.pong(),
};

test.each(Object.entries(FLOODS))("a flood of %s ends the socket", async (_, sendOne) => {
  const { socket } = await rawSeat(stranger(server.url), await lobby());
  for (let sent = 0; sent < 100 * BURST && socket.readyState === socket.OPEN; sent++) {
    sendOne(socket);
    if (sent % BURST === 0) await sleep(1);
  }
  await until(() => expect(socket.readyState).toBe(socket.CLOSED), 10_000);
});

test("a cheat gains nothing, and another room keeps its tick through floods and deaf clients", async () => {
  const honest = await playBots(stranger(server.url), { tuning: { goalsToWin: 21 } });
  const cheat = await playBots(stranger(server.url), { tuning: { goalsToWin: 21 } });
  const friend = await enter(stranger(server.url), await lobby());
  const heard = { states: 0, moved: [] };
  honest.client.listeners.add((type) => heard.states += type === Down.state);
  cheat.client.listeners.add((type, payload) => {
    if (type === Down.moved) heard.moved.push(payload);
  });
  await until(() => expect(heard.states).toBeGreaterThan(1));

  const FRAMES = "fieldhouse_tick_lateness_seconds_count";
  const ON_TIME = 'fieldhouse_tick_lateness_seconds_bucket{le="0.25"}';
  const before = { frames: await metric(FRAMES), onTime: await metric(ON_TIME), ...heard };
  const seat = cheat.client.seatOf(cheat.client.people.value[0].id);
  const deaf = [];
  let rounds = 0;
  for (const end = performance.now() + SIEGE_MS; performance.now() < end; rounds++) {
    const { socket } = await rawSeat(stranger(server.url), friend.code);
    socket.pause();
    deaf.push(socket);
    for (let sent = 0; sent < 10 * LIMITS.messagesPerSecond; sent++) FLOODS.messages(socket);
    for (const stamp of [0, 2 ** 40]) {
      for (const whose of [seat, 1 - seat]) {
        cheat.client.send(Up.input, [cheat.client.clock.value.era, whose, stamp, 1]);
      }
    }
    await sleep(200);
  }

  // A match slips only when a frame is a quarter of a second late. A busy machine may cause a few.
  const frames = await metric(FRAMES) - before.frames;
  expect(frames - (await metric(ON_TIME) - before.onTime)).toBeLessThanOrEqual(5);
  expect(frames).toBeGreaterThan(SIEGE_MS / TICK_MS / 2);
  expect([honest.status.value.name, heard.states > before.states]).toEqual(["open", true]);

  await until(async () => expect(await metric("fieldhouse_inputs_total")).toBe(2 * rounds));
  const latestTick = await metric(FRAMES) * 2 + MAX_LEAD_TICKS;
  expect(heard.moved.length).toBeGreaterThan(0);
  for (const [whose, , tick] of heard.moved) {
    expect([whose, tick > 0, tick < latestTick]).toEqual([seat, true, true]);
  }
  for (const socket of deaf) socket.terminate();
  for (const socket of [honest, cheat, friend]) socket.leave();
});
