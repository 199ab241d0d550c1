/** What we rely on in Colyseus beyond its documentation. These fail on an upgrade that breaks it. */

import { matchMaker } from "@colyseus/core";
import { afterEach, expect, test, vi } from "vitest";
import { takeSeat } from "../../../client/net/entry.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { LIMITS } from "../../../server/base/limits.ts";
import { claimCode } from "../../../server/colyseus/claim-code.ts";
import { socketLink } from "../../../server/colyseus/socket-link.ts";
import { RoomSaver } from "../../../server/room/room-saver.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { key, until, useOwnServer } from "./own-server.ts";

const draws = vi.hoisted(() => []);
vi.mock("../../../server/matchmaking/draw-code.ts", async (original) => {
  const { drawCode } = await original();
  return { drawCode: (length) => draws.shift() ?? drawCode(length) };
});

const own = useOwnServer();
const newRoom = (plan = {}) => createRoom(own.stranger(), { game: "air-hockey", ...plan });
afterEach(() => void vi.restoreAllMocks());

test.each([
  ["POST", "/matchmake/create/party"],
  ["OPTIONS", "/api/rooms"],
  ["GET", "/__healthcheck"],
])("%s %s gets none of Colyseus's routes or CORS headers", async (method, path) => {
  const response = await fetch(own.origin + path, { method });
  expect(await response.text()).not.toMatch(/^OK$|sessionId/);
  expect(response.headers.has("content-security-policy")).toBe(true);
  expect(response.headers.has("access-control-allow-origin")).toBe(false);
});

test("Colyseus's matchmaking would make no room even if it were served", async () => {
  await expect(matchMaker.controller.invokeMethod("create", "party", {}))
    .rejects.toThrow(/invalid method/);
});

test("of two who draw one code together, one draws again", async () => {
  draws.push("BBBB", "BBBB", "CCCC");
  const claim = () => claimCode(() => Promise.resolve(false));
  expect(await Promise.all([claim(), claim()])).toEqual(["BBBB", "CCCC"]);
});

test("a room's refusal to be made reaches the page, whatever Colyseus makes of the error", async () => {
  await expect(newRoom({ fixture: "a ticket" }))
    .rejects.toMatchObject({ message: "This game has no fixtures.", reason: "refused" });
});

test("a fault in making a room is not passed off as a restart, nor shown", async () => {
  vi.spyOn(RoomSaver.prototype, "add").mockImplementation(() => {
    throw new Error("A secret path.");
  });
  await expect(newRoom()).rejects.toThrow("Something went wrong on the server.");
});

test("Colyseus runs no timer for a room, and still counts its messages by the second", async () => {
  const code = await newRoom();
  const socket = await takeSeat(own.stranger(), `rooms/${code}`, { deviceKey: key() });
  let pongs = 0;
  socket.onMessage("*", (type) => pongs += type === Down.pong);
  const room = matchMaker.getLocalRoomById(code);
  const patches = vi.spyOn(room, "broadcastPatch");
  const ticks = vi.spyOn(room.clock, "tick");

  const burst = LIMITS.messagesPerSecond - 10;
  for (const sent of [burst, 2 * burst]) {
    for (let i = 0; i < burst; i++) socket.send(Up.ping, i);
    await until(() => expect(pongs).toBe(sent));
    const since = room.clock.currentTime;
    await until(() => expect(room.clock.currentTime - since).toBeGreaterThan(1000));
  }
  expect(patches).not.toHaveBeenCalled();
  // Ours come twice a second, and Colyseus's would come sixty times.
  expect(ticks.mock.calls.length).toBeLessThan(room.clock.elapsedTime / 200);
  socket.connection.close();
});

test("a frozen payload is encoded once, however many sockets it goes to", () => {
  const sent = [];
  const client = { sendBytes: (_, bytes) => sent.push(bytes) };
  const view = Object.freeze({ code: "BBBB" });
  for (const link of [socketLink(client), socketLink(client)]) link.send(Down.party, view);
  expect(sent).toHaveLength(2);
  expect(sent[1]).toBe(sent[0]);
});
