/** Which sockets may open, and how much they may send. */

import type { Socket } from "node:net";
import type { VerifyClientCallbackAsync } from "ws";
import { LIMITS } from "../base/limits.ts";
import { giveWay } from "../base/pacing.ts";
import { isOwnOrigin } from "./origins.ts";

/** Colyseus answers a socket that claims no seat with an echo service. */
const CLAIMS_SEAT = /^\/[\w/-]+\?sessionId=\S/;

/**
 * A room counts messages, but never sees a socket's own pings and pongs, nor what a client sends
 * after being told to close. The clock is read only when an allowance has been used up.
 */
function ration(socket: Socket): void {
  let bytes = 0;
  let since = performance.now();
  socket.on("data", ({ length }) => {
    bytes += length;
    if (bytes <= LIMITS.socketBurstBytes) return;
    const now = performance.now();
    if (bytes > LIMITS.socketBytesPerSecond * (now - since) / 1000) socket.destroy();
    [bytes, since] = [0, now];
  });
}

/** For the `verifyClient` option of `ws`. */
export function socketGate(publicUrl?: string): VerifyClientCallbackAsync {
  return async ({ req }, answer) => {
    if (!isOwnOrigin(req, publicUrl) || !CLAIMS_SEAT.test(req.url ?? "")) return answer(false);
    await giveWay("begun");
    ration(req.socket);
    answer(true);
  };
}
