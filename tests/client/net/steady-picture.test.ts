/** What a player sees of time when the network changes under them. */

import { expect, test } from "vitest";
import { Down } from "../../../shared/protocol/messages.ts";
import { TICK_MS, ticksIn } from "../../../shared/sim/time.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

function playing() {
  const room = new VirtualRoom("rowing", { startAtOnce: true });
  const player = room.join("Ann", { delay: { roundTripMs: 40, jitterMs: 0 } });
  room.run(6);
  return { room, player, client: player.client };
}

test("with no word from the server the picture stops after 2.5 s, and goes on with the next", () => {
  const { room, player, client } = playing();
  const lastHeard = client.predictor.timeline.latestSnapshot.tick;
  player.stalledUntil = room.nowMs + 4000;
  room.run(1);
  expect(client.predict().tick).toBe(client.liveTick());

  room.run(2);
  const frozen = client.predict();
  expect(frozen.tick).toBe(lastHeard + ticksIn(2.5));
  room.run(0.9);
  expect(client.predict()).toMatchObject({ tick: frozen.tick, state: frozen.state });

  room.run(1);
  expect(client.predict().tick).toBe(client.liveTick());
});

/** Has the server's clock turn out to be `frames` ahead, and watches how the player's follows. */
function speedsAfterShift(frames) {
  const { room, player, client } = playing();
  const receive = client.receive.bind(client);
  client.receive = (type, payload) =>
    receive(type, type === Down.pong ? [payload[0], payload[1] + frames] : payload);
  client.serverClock.hurry();

  const first = { serverTick: client.serverTick(), ms: room.nowMs };
  const speeds = [];
  let last = first;
  player.onStep = () => {
    const now = { serverTick: client.serverTick(), ms: room.nowMs };
    speeds.push((now.serverTick - last.serverTick) * TICK_MS / (now.ms - last.ms));
    last = now;
  };
  room.run(6);
  const gained = last.serverTick - first.serverTick - (last.ms - first.ms) / TICK_MS;
  return { gained, slowest: Math.min(...speeds), fastest: Math.max(...speeds) };
}

test.each([6, -6])(
  "a clock that is %i frames out is eased right, at most a tenth off speed",
  (frames) => {
    const { gained, slowest, fastest } = speedsAfterShift(frames);
    expect(gained).toBeCloseTo(frames, 0);
    expect(slowest).toBeGreaterThan(0.899);
    expect(fastest).toBeLessThan(1.101);
  },
);

test("a clock that is a second out is put right without that wait", () => {
  expect(speedsAfterShift(ticksIn(1)).gained).toBeCloseTo(ticksIn(1), 0);
});
