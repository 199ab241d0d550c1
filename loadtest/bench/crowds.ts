/** Many people arriving at the same moment, each of them new to the server. */

import { setTimeout as sleep } from "node:timers/promises";
import { createRoom } from "../../client/net/new-room.ts";
import { card } from "../../games/air-hockey/card.ts";
import { stranger } from "../visitor.ts";
import { atOnce, besideRooms, timed, type Timing } from "./bystanders.ts";
import { Guests } from "./guests.ts";

const QUIET_MS = 2000;

/** Friends come in twos: one makes a room, and both enter its lobby. */
export function benchJoins(): Promise<Timing[]> {
  return besideRooms(async (server, measure) => {
    const guests = new Guests(server);
    await measure(`nothing else, for ${QUIET_MS / 1000} s`, () => sleep(QUIET_MS));
    for (const people of [20, 500]) {
      await measure(`${people} joins`, async () => {
        const pairs = await atOnce(people / 2, () => {
          const room = createRoom(stranger(server), { game: card.id });
          return atOnce(2, () => timed(async () => guests.enter(await room, "player")));
        });
        return pairs.flat();
      });
      await guests.leave();
    }
  });
}

/** From asking for a quick match to its countdown. */
export function benchQueue(): Promise<Timing[]> {
  return besideRooms(async (server, measure) => {
    const guests = new Guests(server);
    const play = () => guests.playQuickMatch(card.id);
    for (const people of [10, 1000]) {
      await measure(`${people} waiting`, () => atOnce(people, () => timed(play)));
      await guests.leave();
    }
  });
}
