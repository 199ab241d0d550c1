/** The built server, through real sockets. */

import { Client } from "@colyseus/sdk";
import { randomBytes, X509Certificate } from "node:crypto";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { callApi } from "../../../client/net/api.ts";
import { findQuickMatch, takeSeat } from "../../../client/net/entry.ts";
import { createRoom } from "../../../client/net/new-room.ts";
import { RoomSocket } from "../../../client/net/room-socket.ts";
import { itemsOf } from "../../../client/net/scene-model.ts";
import { LIMITS } from "../../../server/base/limits.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { PROTOCOL_VERSION } from "../../../shared/protocol/version.ts";
import { runCli, startServerProcess } from "../../support/server-process.ts";

const ADMIN_TOKEN = "an admin token";
const key = () => randomBytes(32).toString("hex");
const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

let server;
const stranger = () => ({ origin: server.url, secret: key() });
const newRoom = (plan = {}) => createRoom(stranger(), { game: "air-hockey", ...plan });
const rawSeat = async (code) => {
  const room = await takeSeat(stranger(), `rooms/${code}`, { deviceKey: key() });
  room.onMessage("*", () => {});
  return room;
};
const closeOf = (room) => new Promise((resolve) => room.onLeave(resolve));

async function enter(code, caller = stranger()) {
  const socket = new RoomSocket(caller, code, { deviceKey: key() });
  await until(() => expect(socket.client.party.value ?? socket.status.value.reason).toBeTruthy());
  return socket;
}

beforeAll(async () => void (server = await startServerProcess({ ADMIN_TOKEN })));
afterAll(() => server.stop());

describe("rooms", () => {
  test("an unknown, a full and an ended room each say which they are", async () => {
    expect((await enter("ABCD")).status.value).toMatchObject({
      reason: "unknown",
      message: expect.stringContaining("ABCD"),
    });
    const code = await newRoom();
    const sockets = await Promise.all(Array.from({ length: 8 }, () => enter(code.toLowerCase())));
    expect((await enter(code)).status.value.reason).toBe("full");
    for (const socket of sockets) socket.leave();
    await until(() =>
      expect(
        takeSeat(stranger(), `rooms/${code}`, { deviceKey: key() }).then((room) => {
          room.onMessage("*", () => {});
          room.send(Up.request, "leave");
        }),
      ).rejects.toMatchObject({ reason: "ended" })
    );
  });

  test("a socket that breaks comes back to the same place", async () => {
    const socket = await enter(await newRoom());
    const { id } = socket.client.people.value[0];
    socket.reconnect();
    await until(() => expect(socket.status.value.name).toBe("open"));
    await until(() =>
      expect(socket.client.party.value.people).toMatchObject([{ id, present: true }])
    );
    socket.leave();
  });

  test("a room is private until its host lists it", async () => {
    const socket = await enter(await newRoom());
    const { client } = socket;
    const { id, name } = client.people.value[0];
    const operate = async (label, value) => {
      const { event } = await until(() =>
        itemsOf(client.sceneOf(id).scene).find(({ item }) => item.label === label) ?? expect.fail()
      );
      client.send(Up.scene, [id, "menu", { ...event, ...value }]);
    };
    expect(await callApi(stranger(), "GET", "rooms")).toEqual([]);
    await operate("Host options");
    await operate("List publicly", { value: true });
    await until(async () =>
      expect(await callApi(stranger(), "GET", "rooms")).toMatchObject([{
        code: socket.code,
        host: name,
        people: 1,
      }])
    );
    socket.leave();
  });

  test("quick match puts two strangers in one rated match", async () => {
    const callers = [stranger(), stranger()];
    const codes = await Promise.all(
      callers.map((caller) => findQuickMatch(caller, "air-hockey", 1)),
    );
    expect(codes[0]).toBe(codes[1]);
    const sockets = await Promise.all(callers.map((caller) => enter(codes[0], caller)));
    await until(() =>
      expect(sockets[0].client.party.value).toMatchObject({
        rated: true,
        phase: { name: "playing" },
      })
    );
    for (const socket of sockets) socket.leave();
  });
});

describe("bad input", () => {
  test.each([
    ["an unknown type", 99, 1],
    ["a named type", "constructor", 1],
    ["a wrong shape", Up.input, { x: 1 }],
    ["a fraction", Up.input, [1, 0, 1.5, 1]],
    ["not a number", Up.lead, NaN],
    ["too many bytes", Up.watch, "x".repeat(LIMITS.messageBytes)],
  ])("a message with %s ends that socket, and the room goes on", async (_, type, payload) => {
    const friend = await enter(await newRoom());
    const room = await rawSeat(friend.code);
    room.send(type, payload);
    await closeOf(room);
    await until(() =>
      expect(friend.client.party.value.people.map(({ present }) => present)).toEqual([true, false])
    );
    friend.leave();
  });

  test("a flood ends that socket", async () => {
    const room = await rawSeat(await newRoom());
    let answers = 0;
    room.onMessage(Down.pong, () => answers++);
    for (let i = 0; i < 10 * LIMITS.messagesPerSecond; i++) room.send(Up.ping, 1);
    await closeOf(room);
    expect(answers).toBeLessThan(3 * LIMITS.messagesPerSecond);
  });

  test("a room's options and tuning are refused by name", async () => {
    await expect(newRoom({ game: "chess" })).rejects.toThrow("no such game");
    await expect(newRoom({ options: { stage: "moon" } })).rejects.toThrow('"stage"');
    await expect(newRoom({ tuning: { goalWidth: 9 } })).rejects.toThrow('"goalWidth"');
    await expect(newRoom({ fixture: "1" })).rejects.toThrow("no fixtures");
  });

  test("a page with other rules is told that it is stale", async () => {
    const call = callApi(stranger(), "POST", `rooms/${await newRoom()}/seats`, {
      version: "old",
      deviceKey: key(),
    });
    await expect(call).rejects.toMatchObject({ reason: "stale" });
  });

  test("an overlong or broken body is refused", async () => {
    const post = (body) =>
      fetch(`${server.url}/api/rooms`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body,
      });
    expect((await post(`"${"x".repeat(LIMITS.bodyBytes)}"`)).status).toBe(413);
    expect((await post("{")).status).toBe(400);
  });
});

describe("defaults", () => {
  test("Colyseus's own matchmaking is not served", async () => {
    await expect(new Client(server.url).create("party", { game: "air-hockey" })).rejects.toThrow();
  });

  test("no other origin is let in", async () => {
    const response = await fetch(`${server.url}/api/rooms`, {
      headers: { origin: "https://elsewhere.example" },
    });
    expect(response.headers.get("access-control-allow-origin")).toBeNull();
    expect(response.headers.get("content-security-policy")).toContain("default-src 'self'");
  });

  test("pages, health and the operator's figures answer as documented", async () => {
    const statusOf = async (path, token) =>
      (await fetch(server.url + path, { headers: token && { authorization: `Bearer ${token}` } }))
        .status;
    const paths = [
      "/",
      "/play/air-hockey",
      "/ABCD",
      "/healthz",
      "/readyz",
      "/no/such/page",
      "/assets/gone.js",
      "/admin/figures",
    ];
    expect(await Promise.all(paths.map((path) => statusOf(path)))).toEqual([
      200,
      200,
      200,
      200,
      200,
      404,
      404,
      401,
    ]);
    expect(await statusOf("/admin/figures", ADMIN_TOKEN)).toBe(200);
  });

  test("guessing codes is cut off, whatever address the guesser claims", async () => {
    const own = await startServerProcess();
    const statuses = [];
    for (let i = 0; i <= LIMITS.wrongCodesPerMinute; i++) {
      const response = await fetch(`${own.url}/api/rooms/ABCD/seats`, {
        method: "POST",
        headers: {
          "authorization": `Bearer ${key()}`,
          "content-type": "application/json",
          "x-forwarded-for": `203.0.113.${i}`,
          "x-real-ip": `203.0.113.${i}`,
        },
        body: JSON.stringify({ version: PROTOCOL_VERSION, deviceKey: key() }),
      });
      statuses.push(response.status);
    }
    expect(statuses.slice(-2)).toEqual([404, 429]);
    expect((await fetch(`${own.url}/admin/figures`)).status).toBe(404);
    await own.stop();
  });
});

describe("starting and stopping", () => {
  test("players are told when the server stops, and wait for it", async () => {
    const own = await startServerProcess();
    const caller = { origin: own.url, secret: key() };
    const socket = await enter(
      await createRoom(caller, { game: "air-hockey", startAtOnce: true }),
      caller,
    );
    const notices = [];
    socket.client.listeners.add((type, text) => type === Down.notice && notices.push(text));
    await own.stop();
    await until(() => expect(socket.status.value.name).toBe("reconnecting"));
    expect(notices).toEqual(["The server is restarting."]);
    socket.close();
  });

  test("--https makes a certificate once, and serves with it", async () => {
    const DATA_DIR = mkdtempSync(join(tmpdir(), "fieldhouse-"));
    const seen = [];
    for (let start = 0; start < 2; start++) {
      const own = await startServerProcess({ DATA_DIR }, ["--https"]);
      const ca = new X509Certificate(readFileSync(join(DATA_DIR, "home-certificate.pem")))
        .toString();
      const status = await new Promise((resolve, reject) =>
        get(`${own.url}/healthz`, { ca }, (answer) => resolve(answer.resume().statusCode)).on(
          "error",
          reject,
        )
      );
      seen.push({ ca, status });
      await own.stop();
    }
    rmSync(DATA_DIR, { recursive: true });
    expect(seen).toEqual([{ ca: seen[0].ca, status: 200 }, { ca: seen[0].ca, status: 200 }]);
  });

  test("an option of serve needs no command before it, however it is written", () => {
    for (const words of [["--processes", "2"], ["--processes=2"]]) {
      expect(runCli(words).stderr).toMatch(/Set REDIS_URL and DATABASE_URL/);
    }
  });

  test.each([
    [() => ({ PORT: "eighty" }), /PORT must be/],
    [() => ({ PORT: String(server.port), DATA_DIR: join(server.dataDir, "second") }), /is in use/],
    [
      () => ({ DATABASE_URL: "mysql://me:hunter2@db" }),
      /^error: DATABASE_URL must be a postgres:\/\/ address.\n$/,
    ],
    [() => ({ REDIS_URL: "redis://127.0.0.1" }), /Set DATABASE_URL too/],
    [() => ({ TLS_CERT: "cert.pem" }), /both TLS_CERT and TLS_KEY/],
    [() => ({ DATA_DIR: import.meta.filename }), /Cannot open/],
  ])("a bad setting stops the start with one line (%#)", (settings, message) => {
    const { status, stderr } = runCli(["serve"], settings());
    expect([status, stderr.trim().split("\n").length]).toEqual([1, 1]);
    expect(stderr).toMatch(message);
  });
});
