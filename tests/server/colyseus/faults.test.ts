import { matchMaker } from "@colyseus/core";
import { configure, reset } from "@logtape/logtape";
import { once } from "node:events";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { WebSocket } from "ws";
import { callApi } from "../../../client/net/api.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { RoomSocket } from "../../../client/net/room-socket.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { PROTOCOL_VERSION } from "../../../shared/protocol/version.ts";
import { findGame } from "../../support/games.ts";
import { key, until, useOwnServer } from "./own-server.ts";

const own = useOwnServer();
const logged = [];

beforeAll(async () => {
  await configure({
    sinks: { list: (record) => logged.push(record) },
    loggers: [{ category: "fieldhouse", sinks: ["list"], lowestLevel: "error" }, {
      category: ["logtape", "meta"],
      lowestLevel: null,
    }],
  });
});
afterAll(() => reset());

async function playing(game) {
  const caller = own.stranger();
  const socket = new RoomSocket(caller, await createRoom(caller, { game, startAtOnce: true }), {
    deviceKey: key(),
  });
  await until(() => expect(socket.client.match.value).not.toBeNull());
  socket.client.send(Up.watch, socket.client.match.value.id);
  return socket;
}

test("a fault in one room ends that room alone, with a message and a log line", async () => {
  vi.spyOn(findGame("volleyball"), "step").mockImplementation(() => {
    throw new Error("The net fell down.");
  });
  const [doomed, other] = await Promise.all([playing("volleyball"), playing("air-hockey")]);
  await until(() =>
    expect(doomed.status.value).toMatchObject({
      reason: "fault",
      message: expect.stringContaining("went wrong"),
    })
  );
  expect(logged.map(({ properties }) => [properties.code, properties.error.message])).toEqual([[
    doomed.code,
    "The net fell down.",
  ]]);

  let states = 0;
  other.client.listeners.add((type) => states += type === Down.state);
  await until(() => expect(states).toBeGreaterThan(1));
  await until(() => expect(matchMaker.getLocalRoomById(doomed.code)).toBeUndefined());
  other.leave();
});

test("a client that stops reading is dropped", async () => {
  const caller = own.stranger();
  const code = await createRoom(caller, { game: "air-hockey" });
  const seat = await callApi(caller, "POST", `rooms/${code}/seats`, {
    version: PROTOCOL_VERSION,
    deviceKey: key(),
  });
  const socket = new WebSocket(
    `${own.origin.replace("http", "ws")}/${seat.processId}/${code}?sessionId=${seat.sessionId}`,
  );
  socket.on("error", () => {});
  await once(socket, "message");
  socket.pause();

  // The system's own buffers take the first few megabytes.
  const room = matchMaker.getLocalRoomById(code);
  for (let megabytes = 0; megabytes < 32; megabytes++) room.clients[0].raw(new Uint8Array(2 ** 20));
  await vi.waitFor(() => expect(room.clients).toHaveLength(0), { timeout: 10_000 });
  socket.terminate();
});
