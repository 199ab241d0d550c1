/** The operator's reach into running rooms, on whichever server they are. */

import { type IRoomCache, matchMaker } from "@colyseus/core";
import type { RoomList, RoomSummary } from "../../shared/protocol/admin.ts";
import { Refusal } from "../base/refusal.ts";
import type { PartyRoomCalls } from "./party-room.ts";
import { PARTY_ROOM } from "./room-kinds.ts";
import { within } from "../base/within.ts";

const MAX_ROOMS = 100;
/** A query waits for as long as Redis is away. */
const QUERY_TIMEOUT_MS = 3000;

async function runningRooms(): Promise<IRoomCache[]> {
  const rooms = await within(QUERY_TIMEOUT_MS, matchMaker.query({ name: PARTY_ROOM }));
  if (!rooms) throw new Refusal(503, "The rooms cannot be reached while Redis is away.");
  return rooms;
}

/** A room that ends meanwhile, or whose server has died, is left out of the answers. */
async function summariesOf(rooms: IRoomCache[]): Promise<RoomSummary[]> {
  const answers = await Promise.allSettled(
    rooms.map(({ roomId }) =>
      matchMaker.remoteRoomCall<PartyRoomCalls, "summary">(roomId, "summary", [])
    ),
  );
  return answers.flatMap((answer) => answer.status === "fulfilled" ? answer.value : []);
}

/** The rooms whose codes start with `prefix`. */
export async function listRooms(prefix: string): Promise<RoomList> {
  const rooms = (await runningRooms())
    .filter(({ roomId }) => roomId.startsWith(prefix)).sort((a, b) => b.clients - a.clients);
  return {
    rooms: await summariesOf(rooms.slice(0, MAX_ROOMS)),
    total: rooms.length,
  };
}

/** False if there is no such room. */
export async function closeRoom(code: string): Promise<boolean> {
  if (!(await runningRooms()).some(({ roomId }) => roomId === code)) return false;
  const closing = matchMaker.remoteRoomCall<PartyRoomCalls>(code, "closeForOperator", []);
  return closing.then(() => true, () => false);
}
