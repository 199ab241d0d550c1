/** The calls that come before a socket. */

import { Client, CloseCode, type Room } from "@colyseus/sdk";
import type { QueueRequest, SeatRequest } from "../../shared/protocol/entry.ts";
import { PAIRED, ROLL_CALL } from "../../shared/protocol/queue.ts";
import { PROTOCOL_VERSION } from "../../shared/protocol/version.ts";
import { callApi, type Caller, TIMEOUT_MS, unreachable } from "./api.ts";

type Reservation = Parameters<Client["consumeSeatReservation"]>[0];

const REQUEUE_MS = 1000;
/** A socket can die with no event, and the page would then wait in a queue that has dropped it. */
const QUEUE_PING_MS = 5000;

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

/** Null if the queue has gone, or has taken this page for dead. */
async function waitInQueue(
  caller: Caller,
  game: string,
  wish: Omit<QueueRequest, "version">,
): Promise<string | null> {
  const queue = await takeSeat(caller, `queues/${encodeURIComponent(game)}`, wish);
  let pinging: ReturnType<typeof setInterval>;
  return new Promise<string | null>((resolve, reject) => {
    let isAnswered = true;
    pinging = setInterval(() => {
      if (!isAnswered) return resolve(null);
      isAnswered = false;
      queue.ping(() => isAnswered = true);
    }, QUEUE_PING_MS);
    queue.onLeave((how) => {
      if (how !== CloseCode.CONSENTED) resolve(null);
      else reject(new Error("You are no longer in the queue."));
    });
    queue.onMessage(ROLL_CALL, () => queue.send(ROLL_CALL));
    queue.onMessage(PAIRED, resolve);
  }).finally(() => {
    clearInterval(pinging);
    queue.connection.close();
  });
}

/**
 * Waits in a game's quick match queue, through restarts, and returns the code of the room to join.
 * Someone who is `returning` from a match that never began keeps their place.
 */
export async function findQuickMatch(
  caller: Caller,
  game: string,
  perSide: 1 | 2,
  returning = false,
): Promise<string> {
  let code = await waitInQueue(caller, game, { perSide, returning });
  while (code === null) {
    await new Promise((resolve) => setTimeout(resolve, REQUEUE_MS));
    code = await waitInQueue(caller, game, { perSide, returning: true }).catch((error) =>
      error.mayPass ? null : Promise.reject(error)
    );
  }
  return code;
}
