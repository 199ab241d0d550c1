/** From a press in a phone's menu to the changed scene on that phone, without drawing. */

import { setTimeout as sleep } from "node:timers/promises";
import { createRoom } from "../../client/net/new-room.ts";
import type { RoomClient } from "../../client/net/room-client.ts";
import { itemsOf } from "../../client/net/scene-model.ts";
import { card } from "../../games/volleyball/card.ts";
import { Up } from "../../shared/protocol/messages.ts";
import { MAX_PEOPLE, MAX_SPECTATORS } from "../../shared/protocol/party-view.ts";
import { stranger } from "../visitor.ts";
import { atOnce, besideRooms, timed, type Timing } from "./bystanders.ts";
import { Guests, until } from "./guests.ts";

const PRESSES = 20;
/** A phone waits up to this long between presses. */
const PAUSE_MS = 200;

type Control = ReturnType<typeof itemsOf>[number];

async function press(phone: RoomClient, isWanted: (control: Control) => boolean): Promise<number> {
  const [{ id }] = phone.people.peek();
  await until(() => phone.sceneOf(id));
  const { layer, scene } = phone.sceneOf(id)!;
  const { event } = itemsOf(scene).find(isWanted)!;
  return await timed(() => {
    phone.send(Up.scene, [id, layer, event]);
    return until(() => phone.sceneOf(id)?.scene !== scene);
  });
}

/** Trying on looks is the heaviest press: it redraws portraits, and the whole room is told. */
async function tryLooks(phone: RoomClient): Promise<number[]> {
  const times: number[] = [];
  while (times.length < PRESSES) {
    await sleep(PAUSE_MS * Math.random());
    times.push(
      await press(
        phone,
        ({ item, event }) =>
          event.element === "choices" && item.kind === "button" && !item.selected,
      ),
    );
  }
  return times;
}

export function benchScenes(): Promise<Timing[]> {
  return besideRooms(async (server, measure) => {
    const guests = new Guests(server);
    for (const [count, spectators] of [[1, 0], [MAX_PEOPLE, MAX_SPECTATORS]]) {
      const code = await createRoom(stranger(server), { game: card.id });
      await guests.enter(code, "screen");
      const phones = await atOnce(count, () => guests.enter(code, "phone"));
      await atOnce(spectators, () => guests.enter(code, "spectator"));
      for (const phone of phones) await press(phone, ({ item }) => item.key === "character");
      await measure(
        `phones: ${count}, spectators: ${spectators}`,
        async () => (await Promise.all(phones.map(tryLooks))).flat(),
      );
      await guests.leave();
    }
  });
}
