/** A TCP proxy on loopback that makes a connection slow, as a real network would. */

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Delay {
  roundTripMs: number;
  /** Each chunk, each way, is up to this much early or late. Chunks never overtake. */
  jitterMs: number;
  /** A line of this speed, which every connection shares and takes a round trip to open. */
  megabitsPerSecond?: number;
}

export interface DelayProxy {
  port: number;
  /** Holds all traffic for a while, and then lets it through at once. */
  stall(ms: number): void;
  /** Breaks every open connection. */
  cut(): void;
  close(): void;
}

export async function startDelayProxy(
  target: { host: string; port: number },
  { roundTripMs, jitterMs, megabitsPerSecond }: Delay,
): Promise<DelayProxy> {
  const sockets = new Set<Socket>();
  let stalledUntil = 0;

  const lineFreeMs = { up: 0, down: 0 };

  function carry(from: Socket, to: Socket, way: "up" | "down"): void {
    const openMs = performance.now() + roundTripMs;
    const queue: { dueMs: number; chunk: Uint8Array | null }[] = [];

    function deliver(): void {
      while (queue.length > 0) {
        const wait = Math.max(queue[0].dueMs, stalledUntil) - performance.now();
        if (wait > 0) return void setTimeout(deliver, wait);
        const { chunk } = queue.shift()!;
        if (chunk) to.write(chunk);
        else to.end();
      }
    }

    function hold(chunk: Uint8Array | null): void {
      let sentMs = performance.now();
      if (megabitsPerSecond) {
        const lengthMs = 8 * (chunk?.length ?? 0) / (megabitsPerSecond * 1000);
        lineFreeMs[way] = Math.max(sentMs, lineFreeMs[way]) + lengthMs;
        sentMs = Math.max(lineFreeMs[way], openMs);
      }
      const dueMs = sentMs + roundTripMs / 2 + (2 * Math.random() - 1) * jitterMs;
      if (queue.push({ dueMs, chunk }) === 1) deliver();
    }

    sockets.add(from);
    from.setNoDelay(true).on("data", hold).on("error", () => from.destroy()).on("close", () => {
      sockets.delete(from);
      hold(null);
    });
  }

  const server = createServer((client) => {
    const upstream = connect(target);
    carry(client, upstream, "up");
    carry(upstream, client, "down");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const cut = () => sockets.forEach((socket) => socket.destroy());
  return {
    port: (server.address() as AddressInfo).port,
    stall: (ms) => void (stalledUntil = performance.now() + ms),
    cut,
    close() {
      server.close();
      cut();
    },
  };
}
