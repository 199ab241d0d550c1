import { expect, onTestFinished, test } from "vitest";
import { callApi } from "../../../../client/net/api.ts";
import { startServerProcess } from "../../../support/server-process.ts";
import { playBots, stranger, until } from "../../../support/visitors.ts";
import { query } from "../../store/harness.ts";
import { hoardSeasons, retune, startAndLeave, times, touchControls, underWay } from "./floods.ts";

const MEGABYTE = 1024 * 1024;
const ADMIN_TOKEN = "an admin token";

async function serve(megabytes) {
  const server = await startServerProcess({ STORAGE_PER_ADDRESS_MB: megabytes, ADMIN_TOKEN });
  onTestFinished(server.stop);
  const number = async (text) => Object.values((await query(server, `select ${text}`))[0])[0];
  return { ...server, number };
}

test("a match that is left keeps its recording only if somebody played in it", async () => {
  const server = await serve("250");
  for (let count = 0; count < 10; count++) await startAndLeave(stranger(server.url));
  const [idle, played] = await times(2, async () => underWay(await playBots(stranger(server.url))));
  await touchControls(played);
  const { id } = played.client.match.value;
  for (const socket of [idle, played]) socket.leave();

  await until(async () => expect(await query(server, "select id from replays")).toEqual([{ id }]));
  await until(async () => expect(await server.number("count(*) from replayParts")).toBe(0));
  expect(await server.number("count(distinct replayId) from replaySeats")).toBe(1);
});

test("retuning from 30 sockets stops being recorded, and the matches go on", async () => {
  const server = await serve("1");
  const caller = stranger(server.url);
  const start = async () => underWay(await playBots(caller, { botLevel: "easy" }));
  const sockets = [];
  for (let batch = 0; batch < 3; batch++) sockets.push(...await times(10, start));
  await Promise.all(sockets.map(touchControls));
  const logged = () => server.number("total(length(bytes)) from replayParts");
  for (let round = 0; round < 60 && await logged() < 0.7 * MEGABYTE; round++) {
    await retune(sockets, 20);
  }
  await retune(sockets, 200);
  expect(await logged()).toBeGreaterThan(0.7 * MEGABYTE);
  // The quota, its overdraft, and the five seconds between two saves.
  expect(await logged()).toBeLessThan(2 * MEGABYTE);

  const latecomer = await start();
  expect(server.output()).toMatch(/used up its quota for .*replays/);
  await touchControls(latecomer);
  expect(await server.number("count(*) from replays")).toBe(30);
  for (const socket of [...sockets, latecomer]) socket.leave();
});

test("teams and seasons are refused past the quota, and those that were made stay", async () => {
  const server = await serve("1");
  const statuses = [];
  for (let player = 0; player < 4; player++) statuses.push(await hoardSeasons(server.url));
  expect(statuses[0].slice(0, 6)).toEqual(Array(6).fill(200));
  expect(statuses[3][0]).toBe(429);
  const stored = await server.number("total(length(body)) from documents");
  expect(stored).toBeGreaterThan(0.05 * MEGABYTE);
  expect(stored).toBeLessThan(0.12 * MEGABYTE);
  await callApi(stranger(server.url), "GET", "games/baseball/clubhouse");
});

test("new players are refused past the quota, while known ones and the operator go on", async () => {
  const server = await serve("1");
  const callers = Array.from({ length: 50 }, () => stranger(server.url));
  const statusOf = (caller) => callApi(caller, "GET", "me").then(() => 200, ({ status }) => status);
  const statuses = [];
  for (const caller of callers) statuses.push(await statusOf(caller));
  expect([statuses[30], statuses[49]]).toEqual([200, 429]);
  expect(await statusOf(callers[0])).toBe(200);
  expect(await statusOf({ ...callers[49], adminToken: ADMIN_TOKEN })).toBe(200);
});
