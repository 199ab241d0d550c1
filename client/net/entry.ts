/** The calls that come before a socket. */

import { Client, type Room } from "@colyseus/sdk";
import {
  type NewRoom,
  PAIRED,
  type QueueRequest,
  type SeatRequest,
} from "../../shared/protocol/entry.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { ApiError, callApi, type Caller } from "./api.ts";

type Reservation = Parameters<Client["consumeSeatReservation"]>[0];

const lost = () => new ApiError("The server cannot be reached.", "unreachable");

/** Returns the new room's code. */
export async function createRoom(caller: Caller, room: NewRoom): Promise<string> {
  return (await callApi<{ code: string }>(caller, "POST", "rooms", room)).code;
}

/** Reserves a seat at `/api/<path>/seats`, and opens its socket. */
export async function takeSeat(
  caller: Caller,
  path: string,
  wish: Omit<SeatRequest, "version"> | Omit<QueueRequest, "version">,
): Promise<Room> {
  const body = { ...wish, version: PROTOCOL_VERSION };
  const reservation = await callApi<Reservation>(caller, "POST", `${path}/seats`, body);
  const room = await new Client(caller.origin).consumeSeatReservation(reservation)
    .catch(() => Promise.reject(lost()));
  // A seat is reclaimed by device key instead, which also works after a reload.
  room.reconnection.enabled = false;
  return room;
}

/** Waits in a game's quick match queue, and returns the code of the room to join. */
export async function findQuickMatch(
  caller: Caller,
  game: string,
  perSide: 1 | 2,
): Promise<string> {
  const queue = await takeSeat(caller, `queues/${encodeURIComponent(game)}`, { perSide });
  return new Promise((resolve, reject) => {
    queue.onLeave(() => reject(new ApiError("You are no longer in the queue.", "unqueued")));
    queue.onMessage(PAIRED, (code: string) => {
      resolve(code);
      void queue.leave();
    });
  });
}
