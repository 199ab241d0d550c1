/** Headless visitors to a real server. */

import { randomBytes } from "node:crypto";
import { expect, vi } from "vitest";
import { createRoom } from "../../client/net/new-room.ts";
import { RoomSocket } from "../../client/net/room-socket.ts";
import { Up } from "../../shared/protocol/messages.ts";

export const newKey = () => randomBytes(32).toString("hex");
export const stranger = (origin) => ({ origin, secret: newKey() });
export const until = (check, timeout = 60_000) => vi.waitFor(check, { timeout, interval: 20 });

/** Settles once the caller is in the room, or has been turned away. */
export async function enter(caller, code) {
  const socket = new RoomSocket(caller, code, { deviceKey: newKey() });
  await until(() => expect(socket.client.party.value ?? socket.status.value.reason).toBeTruthy());
  return socket;
}

/** Starts a match against bots, and watches it. */
export async function playBots(caller, plan = {}) {
  const code = await createRoom(caller, { game: "air-hockey", startAtOnce: true, ...plan });
  const socket = await enter(caller, code);
  await until(() => expect(socket.client.match.value).not.toBeNull());
  socket.client.send(Up.watch, socket.client.match.value.id);
  return socket;
}

/** Plays a short match with one shot, and returns its id once the result is stored. */
export async function playToTheEnd(caller) {
  const socket = await playBots(caller, { botLevel: "hard", tuning: { goalsToWin: 1 } });
  const { client } = socket;
  await until(() => expect(client.clock.value?.era).toBeGreaterThan(0));
  client.send(Up.input, [client.clock.value.era, client.ownSeats.value[0], 0, 1]);
  await until(() => expect(socket.client.party.value.phase.result?.saved).toBeTruthy(), 200_000);
  const { id } = socket.client.match.value;
  socket.leave();
  return id;
}
