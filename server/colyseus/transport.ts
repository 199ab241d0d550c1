/** Colyseus's WebSocket transport, with our own watch for sockets that are dead or do not read. */

import { WebSocketTransport } from "@colyseus/ws-transport";
import type { Buffer } from "node:buffer";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { VerifyClientCallbackAsync, WebSocket } from "ws";
import { TICK_MS } from "../../shared/sim/time.ts";
import { LIMITS } from "../base/limits.ts";
import { within } from "../base/within.ts";

/** Rooms and queues watch their own devices more closely; this finds the other dead sockets. */
const PING_EVERY_MS = 20_000;
const MOST_MISSED_PINGS = 2;
/** Together they take about half a millisecond. */
const PINGS_PER_TICK = 25;
const CHECK_BACKLOGS_EVERY_MS = 500;
/** A device that has heard nothing for this long gives up on its socket by itself. */
const HANDSHAKE_TIMEOUT_MS = 5000;

/**
 * Colyseus puts its routes and its CORS headers on the transport's HTTP server. This one's server
 * never listens, and is handed nothing but sockets.
 */
export class SocketTransport extends WebSocketTransport {
  #missedPings = new WeakMap<WebSocket, number>();
  #timers: ReturnType<typeof setInterval>[];

  constructor(verifyClient?: VerifyClientCallbackAsync) {
    // Colyseus pings every socket in one go, which at a thousand rooms holds up two ticks.
    super({ pingInterval: 0, maxPayload: LIMITS.messageBytes, verifyClient });
    this.wss.on("connection", (socket) => {
      socket.on("pong", () => this.#missedPings.delete(socket));
    });
    this.#timers = [
      setInterval(() => this.#pingAll(), PING_EVERY_MS),
      setInterval(() => this.#dropBacklogged(), CHECK_BACKLOGS_EVERY_MS),
    ];
  }

  /** A listener for an HTTP server's `upgrade` event. */
  readonly takeSocket = (request: IncomingMessage, socket: Duplex, head: Buffer): void => {
    this.server!.emit("upgrade", request, socket, head);
  };

  /**
   * Takes no more sockets, and settles once every device has answered the closing of its own. If
   * the process ended sooner, a lagging device's next write would be met with a reset, which makes
   * it drop what it has yet to read: the last state of its match, and the notice.
   */
  async hangUp(): Promise<void> {
    this.#timers.forEach(clearInterval);
    const allClosed = once(this.wss, "close");
    this.shutdown();
    await within(HANDSHAKE_TIMEOUT_MS, allClosed);
  }

  async #pingAll(): Promise<void> {
    let pinged = 0;
    for (const socket of this.wss.clients) {
      const missed = this.#missedPings.get(socket) ?? 0;
      this.#missedPings.set(socket, missed + 1);
      if (missed >= MOST_MISSED_PINGS) socket.terminate();
      else socket.ping();
      if (++pinged % PINGS_PER_TICK === 0) await sleep(TICK_MS);
    }
  }

  #dropBacklogged(): void {
    for (const socket of this.wss.clients) {
      if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
    }
  }
}
