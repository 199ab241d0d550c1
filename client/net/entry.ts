/** The calls that come before a socket. */

import { Client, CloseCode, type Room } from "@colyseus/sdk";
import { PAIRED, type QueueRequest, type SeatRequest } from "../../shared/protocol/entry.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { callApi, type Caller, TIMEOUT_MS, unreachable } from "./api.ts";

type Reservation = Parameters<Client["consumeSeatReservation"]>[0];

const REQUEUE_MS = 1000;

/** The SDK waits for a silent socket as long as the browser does, which can be for ever. */
function openSocket(origin: string, reservation: Reservation): Promise<Room> {
  return new Promise((resolve, reject) => {
    const opening = new Client(origin).consumeSeatReservation(reservation);
    const timer = setTimeout(() => {
      reject(unreachable());
      opening.then((late) => late.connection.close(), () => {});
    }, TIMEOUT_MS);
    opening.then(resolve, () => reject(unreachable())).finally(() => clearTimeout(timer));
  });
}

/** Reserves a seat at `/api/<path>/seats`, and opens its socket. */
export async function takeSeat(
  caller: Caller,
  path: string,
  wish: Omit<SeatRequest, "version"> | Omit<QueueRequest, "version">,
): Promise<Room> {
  const body = { ...wish, version: PROTOCOL_VERSION, edition: caller.edition };
  const reservation = await callApi<Reservation>(caller, "POST", `${path}/seats`, body);
  const room = await openSocket(caller.origin, reservation);
  // A seat is reclaimed by device key instead, which also works after a reload.
  room.reconnection.enabled = false;
  return room;
}

/** Null if the queue's server has gone. */
async function waitInQueue(caller: Caller, game: string, perSide: 1 | 2): Promise<string | null> {
  const queue = await takeSeat(caller, `queues/${encodeURIComponent(game)}`, { perSide });
  return new Promise((resolve, reject) => {
    queue.onLeave((how) => {
      if (how !== CloseCode.CONSENTED) resolve(null);
      else reject(new Error("You are no longer in the queue."));
    });
    queue.onMessage(PAIRED, (code: string) => {
      resolve(code);
      void queue.leave();
    });
  });
}

/** Waits in a game's quick match queue, through restarts, and returns the code of the room to join. */
export async function findQuickMatch(
  caller: Caller,
  game: string,
  perSide: 1 | 2,
): Promise<string> {
  let code = await waitInQueue(caller, game, perSide);
  while (code === null) {
    await new Promise((resolve) => setTimeout(resolve, REQUEUE_MS));
    code = await waitInQueue(caller, game, perSide).catch((error) =>
      error.mayPass ? null : Promise.reject(error)
    );
  }
  return code;
}
