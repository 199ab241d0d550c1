/** The operator's reach into running rooms, on whichever server they are. */

import { matchMaker } from "@colyseus/core";
import type { RoomList, RoomSummary } from "../../shared/protocol/admin.ts";
import { PARTY_ROOM } from "../rooms/party-room.ts";
import type { Moderated, Order } from "./orders.ts";

const MAX_ROOMS = 100;

/** A room that ends meanwhile, or whose server has died, is left out of the answers. */
async function tell(rooms: { roomId: string }[], order: Order): Promise<RoomSummary[]> {
  const answers = await Promise.allSettled(
    rooms.map(({ roomId }) =>
      matchMaker.remoteRoomCall<Moderated, "moderate">(roomId, "moderate", [order])
    ),
  );
  return answers.flatMap((answer) => answer.status === "fulfilled" ? answer.value : []);
}

/** The rooms whose codes start with `prefix`. */
export async function listRooms(prefix: string): Promise<RoomList> {
  const rooms = (await matchMaker.query({ name: PARTY_ROOM }))
    .filter(({ roomId }) => roomId.startsWith(prefix)).sort((a, b) => b.clients - a.clients);
  return {
    rooms: await tell(rooms.slice(0, MAX_ROOMS), { type: "describe" }),
    total: rooms.length,
  };
}

/** False if there is no such room. */
export async function closeRoom(code: string): Promise<boolean> {
  const rooms = await matchMaker.query({ name: PARTY_ROOM, roomId: code });
  return (await tell(rooms, { type: "close" })).length > 0;
}

export async function tellEveryRoom(order: Order): Promise<void> {
  await tell(await matchMaker.query({ name: PARTY_ROOM }), order);
}
