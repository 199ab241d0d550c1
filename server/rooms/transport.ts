import { WebSocketTransport } from "@colyseus/ws-transport";
import { setInterval } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";
import type { WebSocket } from "ws";
import { TICK_MS } from "../../shared/sim/time.ts";

/** Together they take about half a millisecond. */
const PINGS_PER_FRAME = 25;

/** Colyseus sets the count back to 0 on each pong. */
type Pinged = WebSocket & { pingCount: number };

/** Colyseus pings every socket in one go, which at a thousand rooms holds up two ticks. */
export class PacedTransport extends WebSocketTransport {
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
