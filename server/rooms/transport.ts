import { WebSocketTransport } from "@colyseus/ws-transport";
import { once } from "node:events";
import { setInterval } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { TICK_MS } from "../../shared/sim/time.ts";
import { within } from "../within.ts";

/** Together they take about half a millisecond. */
const PINGS_PER_FRAME = 25;
/** A device that has heard nothing for this long gives up on its socket by itself. */
const HANDSHAKE_TIMEOUT_MS = 5000;

/** Colyseus sets the count back to 0 on each pong. */
type Pinged = WebSocket & { pingCount: number };

/** Colyseus pings every socket in one go, which at a thousand rooms holds up two ticks. */
export class PacedTransport extends WebSocketTransport {
  /**
   * Takes no more sockets, and settles once every device has answered the closing of its own. If
   * the process ended sooner, a lagging device's next write would be met with a reset, which makes
   * it drop what it has yet to read: the last state of its match, and the notice.
   */
  async hangUp(): Promise<void> {
    const allClosed = once(this.wss, "close");
    this.shutdown();
    await within(HANDSHAKE_TIMEOUT_MS, allClosed);
  }

  protected override autoTerminateUnresponsiveClients(everyMs: number, tries: number): void {
    this.pingInterval = setInterval(async () => {
      let pinged = 0;
      for (const socket of this.wss.clients as Set<Pinged>) {
        if (socket.pingCount++ >= tries) socket.terminate();
        else socket.ping();
        if (++pinged % PINGS_PER_FRAME === 0) await sleep(TICK_MS);
      }
    }, everyMs);
  }
}
