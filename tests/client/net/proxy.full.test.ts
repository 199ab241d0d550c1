/** The real server and the real client, through a TCP proxy with a 150 ms round trip and ±30 ms of jitter. */

import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { createRoom } from "../../../client/net/new-room.ts";
import { Predictor } from "../../../client/net/predictor.ts";
import { RoomSocket } from "../../../client/net/room-socket.ts";
import { createNewcomer } from "../../../games/air-hockey/tests/rules/newcomer.ts";
import { BotSeat } from "../../../loadtest/bot-seat.ts";
import { startDelayProxy } from "../../../loadtest/delay-proxy.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { percentile } from "../../../shared/sim/maths.ts";
import { createRandom } from "../../../shared/sim/random.ts";
import { TICK_MS } from "../../../shared/sim/time.ts";
import { TimedActor } from "../../../testing/timed-actor.ts";
import { findGame, GAMES } from "../../support/games.ts";
import { startServerProcess } from "../../support/server-process.ts";
import { LAGGY } from "../../support/virtual-room.ts";

const key = () => randomBytes(32).toString("hex");
const until = (check, timeout = 60_000) => vi.waitFor(check, { timeout, interval: 20 });
let server;
let proxy;

beforeAll(async () => {
  server = await startServerProcess();
  proxy = await startDelayProxy({ host: "127.0.0.1", port: server.port }, LAGGY);
});
afterAll(async () => {
  proxy.close();
  await server.stop();
});

/** Joins a match against bots. */
async function join(plan) {
  const caller = { origin: `http://127.0.0.1:${proxy.port}`, secret: key() };
  const code = await createRoom(caller, { ...plan, startAtOnce: true });
  const socket = new RoomSocket(caller, code, { deviceKey: key() });
  const { client, status } = socket;
  await until(() => expect(client.party.value?.phase.name).toBe("playing"));
  client.watch(new Predictor(findGame(plan.game), client.match.value.setup));
  return { client, status, leave: () => socket.leave() };
}

test("99% of every game's timed actions act on the tick that the player saw, within the bound on lead", async () => {
  const leads = [];
  const shares = await Promise.all(GAMES.map(async (game) => {
    let [actions, late] = [0, 0];
    await Promise.all(Array.from({ length: 4 }, async () => {
      const { client, leave } = await join({ game: game.card.id, options: game.card.versus });
      client.listeners.add((type, moved) => late += type === Down.moved && moved[1] !== moved[2]);
      const actor = new TimedActor(game, client);
      while (actor.actions.length < 150 && client.party.value.phase.name === "playing") {
        if (actor.update(performance.now())) leads.push(client.serverClock.lead * TICK_MS);
        await sleep(20);
      }
      await sleep(500);
      actions += actor.actions.length;
      leave();
    }));
    return { game: game.card.id, actions, onTime: 1 - late / actions };
  }));
  expect(shares.filter(({ actions, onTime }) => actions < 100 || onTime < 0.99)).toEqual([]);
  expect(percentile(leads, 0.99)).toBeLessThanOrEqual(
    LAGGY.roundTripMs / 2 + LAGGY.jitterMs + 2 * TICK_MS,
  );
});

test("after a 2 s stall, and after a cut, the client recovers by itself", async () => {
  const { client, status, leave } = await join({ game: "air-hockey" });
  const { timeline } = await until(() => client.liveTick() > 30 ? client.predictor : expect.fail());
  const inStep = (after) =>
    until(() => {
      expect([status.value.name, client.party.value.phase.name]).toEqual(["open", "playing"]);
      expect(timeline.latestSnapshot.tick).toBeGreaterThan(after);
      expect(Math.abs(client.predict().tick - timeline.latestSnapshot.tick)).toBeLessThan(20);
    });
  proxy.stall(2000);
  await inStep(client.liveTick() + 150);
  proxy.cut();
  await inStep(timeline.latestSnapshot.tick + 120);
  leave();
});

test("a newcomer with a 250 ms reaction time beats the easy bot in most matches", async () => {
  const wins = await Promise.all(Array.from({ length: 21 }, async (_, seed) => {
    const { client, leave } = await join({ game: "air-hockey", botLevel: "easy" });
    const newcomer = new BotSeat(client, 0, createNewcomer(0, createRandom(seed)));
    while (client.party.value.phase.name !== "result") {
      await sleep(8);
      if (client.replayTick() !== null) client.send(Up.request, "skipReplay");
      newcomer.update();
    }
    leave();
    return client.party.value.phase.result.outcome.ranks[0] === 0;
  }));
  expect(wins.filter(Boolean).length).toBeGreaterThan(wins.length / 2);
});
