/** Servers, Redis and PostgreSQL die under real matches. */

import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { fetchText } from "../../../../client/net/api.ts";
import { createRoom } from "../../../../client/net/new-room.ts";
import { airHockey } from "../../../../games/air-hockey/rules/game.ts";
import { PROTOCOL_VERSION } from "../../../../shared/protocol/version.ts";
import { readReplay } from "../../../../shared/replay/file.ts";
import { Script } from "../../../../shared/replay/script.ts";
import { findDivergence } from "../../../../shared/replay/verify.ts";
import { below, between, createRandom } from "../../../../shared/sim/random.ts";
import { ticksIn } from "../../../../shared/sim/time.ts";
import { startCluster, startSingleServer, until } from "../../../support/cluster.ts";
import { query } from "../../store/harness.ts";
import { allPlayOn, callerAt, openDuels, SHORT_MATCH } from "./guests.ts";

const ROUNDS = 20;

function allAreBack(guests) {
  return until(() =>
    expect(
      guests.map((guest) => guest.standing).filter((standing) => !/playing|result/.test(standing)),
    )
      .toEqual([])
  );
}

/** Lets the matches end, and checks that each was stored once, with a replay that bears it out. */
async function expectEveryResultOnce(guests, origin, location) {
  for (const guest of guests) guest.wantsToPlay = false;
  await until(() =>
    expect(guests.filter((guest) => !guest.client.party.value.phase.result?.saved).length).toBe(0)
  );
  const played = new Set(guests.flatMap((guest) => [...guest.played]));
  const stored = (await query(location, "select id from matches")).map(({ id }) => id);
  expect(stored).toEqual(expect.arrayContaining([...played]));
  const [{ counted, seated }] = await query(
    location,
    `select sum("matchCount") as counted, (select count("playerId") from seats) as seated from players`,
  );
  expect(Number(counted)).toBe(Number(seated));

  const setbacks = guests.flatMap(({ returns }) =>
    returns.filter(({ from, to }) => from.id === to.id).map(({ from, to }) => from.tick - to.tick)
  );
  expect(Math.max(...setbacks)).toBeLessThanOrEqual(ticksIn(10));
  for (const id of played) {
    const replay = await readReplay(
      await fetchText(callerAt(origin), "GET", `replays/${id}`),
    );
    expect(replay.outcome).not.toBeNull();
    expect(findDivergence(new Script(airHockey, replay))).toBeNull();
  }
  console.info(`${played.size} matches; the longest setback was ${Math.max(...setbacks)} ticks.`);
}

test("through 20 kills, and restarts of Redis and PostgreSQL, every result is stored once", async () => {
  const { origin, servers, redis, postgres, databaseUrl } = await startCluster();
  const guests = await openDuels(origin, 12, SHORT_MATCH);
  const random = createRandom(9);

  for (let round = 0; round < ROUNDS; round++) {
    await sleep(between(random, 0, 3000));
    const server = servers[below(random, servers.length)];
    await server.stop("SIGKILL");
    await server.start();
    // Most kills come while the rooms of the last are still being taken over.
    if (round % 3 === 2) await allAreBack(guests);
  }

  await allPlayOn(guests);
  const outages = [
    [() => redis.stop("SIGKILL"), () => redis.start()],
    [() => postgres.crash(), () => postgres.start()],
  ];
  for (const [fail, recover] of outages) {
    await fail();
    await allPlayOn(guests).finally(recover);
    // Rooms from before can be found again, and new ones made.
    for (const guest of guests) guest.socket.reconnect();
    await allAreBack(guests);
    await until(() => createRoom(callerAt(origin), SHORT_MATCH));
  }
  await expectEveryResultOnce(guests, origin, { databaseUrl });
});

test("a server that was frozen finds its rooms taken over, and gives them up", async () => {
  const { origin, servers, databaseUrl } = await startCluster();
  const guests = await openDuels(origin, 1, SHORT_MATCH);
  const [frozen, other] = await servers[0].rooms() === 1 ? servers : servers.toReversed();
  frozen.signal("SIGSTOP");
  // The proxy would leave every other call waiting on the frozen server.
  await until(async () => {
    const wish = { version: PROTOCOL_VERSION, deviceKey: "0".repeat(64), role: "spectator" };
    await fetchText(callerAt(other.url), "POST", `rooms/${guests[0].socket.code}/seats`, wish);
    expect(await other.rooms()).toBe(1);
  });
  frozen.signal("SIGCONT");
  await until(async () => expect(await frozen.rooms()).toBe(0));
  await allPlayOn(guests);
  await expectEveryResultOnce(guests, origin, { databaseUrl });
});

test("the single server carries on with its matches after a kill", async () => {
  const server = await startSingleServer();
  const guests = await openDuels(server.url, 4, SHORT_MATCH);
  await server.stop("SIGKILL");
  await server.start();
  await allPlayOn(guests);
  await expectEveryResultOnce(guests, server.url, { dataDir: server.env.DATA_DIR });
});
