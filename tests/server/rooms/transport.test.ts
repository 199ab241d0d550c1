import { EventEmitter } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { PacedTransport } from "../../../server/rooms/transport.ts";

test("sockets are pinged a few at a time, and one that misses two pings is ended", async () => {
  const listener = new EventEmitter();
  const transport = new PacedTransport({ noServer: true, pingInterval: 200 })
    .attachToServer(listener);
  onTestFinished(() => listener.emit("close"));

  const { clients } = transport.wss;
  const ended = [];
  const inARow = { now: 0, most: 0 };
  for (let number = 0; number < 100; number++) {
    const socket = {
      pingCount: 0,
      ping() {
        inARow.most = Math.max(inARow.most, ++inARow.now);
        queueMicrotask(() => inARow.now = 0);
        if (number !== 70) socket.pingCount = 0;
      },
      terminate() {
        ended.push(number);
        clients.delete(socket);
      },
    };
    clients.add(socket);
  }
  await vi.waitFor(() => expect(ended).toEqual([70]), { timeout: 30_000 });
  expect(inARow.most).toBe(25);
});
