/** What a room sends to the screens that watch its match: nothing secret, and little. */

import { ClientState } from "@colyseus/core";
import { WebSocketClient } from "@colyseus/ws-transport";
import { expect, test } from "vitest";
import { airHockey } from "../../../games/air-hockey/rules/game.ts";
import { baseball } from "../../../games/baseball/rules/game.ts";
import { Hand } from "../../../loadtest/hand.ts";
import { socketLink } from "../../../server/colyseus/socket-link.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { pack, unpack } from "../../../shared/sim/input.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

const MOST_BYTES_PER_SECOND = 400;
const PITCH = { hold: true, aimX: 1, aimY: -1, quality: 9, slot: 2 };
/** All that anyone else may know of it. */
const GATHERING = pack(baseball.card.input, { hold: true });

function duel({ card }) {
  const room = new VirtualRoom(card.id, { options: card.versus });
  const players = [room.join("Ann"), room.join("Bob")];
  room.start();
  return { room, players };
}

function ballgame() {
  const { room, players } = duel(baseball);
  const { batting } = room.runner.world.state.book;
  const [batter, pitcher] = [batting, 1 - batting].map((side) =>
    players.find(({ seat }) => seat === side)
  );
  return { room, batter, pitcher };
}

/** The samples of one seat that a device was sent in messages of one type. */
function samplesHeard(device, type, seat) {
  return device.payloads(type).flatMap((flat) =>
    flat.filter((_, index) => index % 3 === 2 && flat[index - 2] === seat)
  );
}

test("the batter and the spectators hear that the pitcher gathers, but not the aim", () => {
  const { room, batter, pitcher } = ballgame();
  const spectator = room.join("Cy", { role: "spectator" });
  pitcher.hold(PITCH);
  room.run(0.2);
  // Even that the aim has moved is a secret.
  pitcher.hold({ ...PITCH, aimX: -1 });
  room.run(2);

  const held = unpack(baseball.card.input, room.runner.world.held[pitcher.seat]);
  expect(held).toMatchObject({ ...PITCH, aimX: -1 });
  for (const device of [batter, spectator]) {
    expect(samplesHeard(device, Down.inputs, pitcher.seat)).toEqual([GATHERING]);
    expect(device.client.predictor.timeline.latestSnapshot.held[pitcher.seat]).toBe(GATHERING);
  }
});

test("a batter who reloads is not told the aim of a sample that has yet to act", () => {
  const { room, batter, pitcher } = ballgame();
  const { era } = pitcher.client.clock.value;
  const early = room.runner.world.tick + 50;
  pitcher.client.send(Up.input, [era, pitcher.seat, early, pack(baseball.card.input, PITCH)]);
  room.run(0.1);
  batter.connect();
  room.run(0.1);
  expect(samplesHeard(batter, Down.pending, pitcher.seat).at(-1)).toBe(GATHERING);
});

test("a player of air hockey is sent under 400 bytes a second", () => {
  const seconds = 30;
  const { room, players } = duel(airHockey);
  players.forEach((player, seed) => {
    const { input } = airHockey.card;
    const hand = new Hand(input, seed);
    player.onStep = () => player.client.offer(player.seat, input, hand.sample(room.nowMs));
    player.heard.length = 0;
  });
  room.run(seconds);

  for (const { heard } of players) {
    let bytes = 0;
    // A WebSocket frame's header is two bytes, or four for a longer payload.
    const socket = { send: ({ length }) => bytes += length + (length < 126 ? 2 : 4) };
    const client = Object.assign(new WebSocketClient("id", socket), { state: ClientState.JOINED });
    const link = socketLink(client);
    for (const message of heard) link.send(...message);
    expect(bytes / seconds).toBeGreaterThan(50);
    expect(bytes / seconds).toBeLessThan(MOST_BYTES_PER_SECOND);
  }
});
