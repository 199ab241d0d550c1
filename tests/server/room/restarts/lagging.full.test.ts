/** A server that stops while its players have yet to read what it sent them. */

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { createRoom } from "../../../../client/net/new-room.ts";
import { startSingleServer, until } from "../../../support/cluster.ts";
import { query } from "../../store/harness.ts";
import { allPlayOn, callerAt, Guest } from "./guests.ts";

const LAG_MS = 3000;

/**
 * A way to the server that can stop reading from it, and go on writing. As on a device, a write
 * that the server's machine refuses ends the connection, along with all that was not yet read.
 */
async function laggingLine(url) {
  const pairs = [];
  const listener = createServer((device) => {
    const server = connect({ host: "127.0.0.1", port: Number(new URL(url).port) });
    for (const [from, to] of [[device, server], [server, device]]) {
      from.on("error", () => to.destroy()).pipe(to);
    }
    pairs.push({ device, server });
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  onTestFinished(() => {
    listener.close();
    for (const { device, server } of pairs) [device, server].forEach((end) => end.destroy());
  });
  return {
    origin: `http://127.0.0.1:${listener.address().port}`,
    /** Returns how to catch up again. */
    lag() {
      const held = [...pairs];
      for (const { device, server } of held) server.unpipe(device);
      return () => held.forEach(({ device, server }) => server.pipe(device));
    },
    /** Nothing more passes either way, as when a phone loses its signal. */
    freeze() {
      for (const { device, server } of pairs) [device, server].forEach((end) => end.unpipe());
    },
  };
}

async function playOverLaggingLine() {
  const server = await startSingleServer();
  const line = await laggingLine(server.url);
  const code = await createRoom(callerAt(server.url), { game: "air-hockey" });
  const guests = [line.origin, server.url].map((origin) => new Guest(callerAt(origin), code));
  await allPlayOn(guests);
  return { server, line, guests };
}

test("a player who lags through a restart still gets the last state, and the notice", async () => {
  const { server, line, guests } = await playOverLaggingLine();
  const catchUp = line.lag();
  const stopping = server.stop();
  await sleep(LAG_MS);
  catchUp();
  expect(await stopping).toBe(0);

  await server.start();
  await until(() => expect(guests.map(({ returns }) => returns.length)).toEqual([1, 1]));
  const { to } = guests[1].returns[0];
  for (const { returns } of guests) expect(returns).toEqual([{ from: to, to, warned: true }]);
});

test("a player who never answers holds up neither the rooms' release nor a clean exit", async () => {
  const { server, line } = await playOverLaggingLine();
  line.freeze();
  const rooms = () =>
    query(
      { dataDir: server.env.DATA_DIR },
      "select code from rooms join leases on leases.id = leaseId where not revoked",
    );
  expect(await rooms()).toHaveLength(1);
  const stopping = server.stop();
  const released = until(async () => expect(await rooms()).toEqual([])).then(() => "released");
  expect(await Promise.race([released, stopping])).toBe("released");
  expect(await stopping).toBe(0);
});
