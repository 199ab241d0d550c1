import { EventEmitter } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { SocketTransport } from "../../../server/colyseus/transport.ts";

test("sockets are pinged a few at a time, and one that misses two pings is ended", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { wss } = new SocketTransport();
  const watch = wss.listeners("connection").at(-1);

  const ended = [];
  const inARow = { now: 0, most: 0 };
  let visits = 0;
  for (let number = 0; number < 100; number++) {
    const socket = Object.assign(new EventEmitter(), {
      ping() {
        visits++;
        inARow.most = Math.max(inARow.most, ++inARow.now);
        queueMicrotask(() => inARow.now = 0);
        if (number !== 70) socket.emit("pong");
      },
      terminate() {
        visits++;
        ended.push(number);
      },
    });
    wss.clients.add(socket);
    watch(socket);
  }
  for (const [round, expected] of [[], [], [70]].entries()) {
    vi.advanceTimersByTime(20_000);
    while (visits < 100 * (round + 1)) await new Promise((resolve) => setTimeout(resolve, 10));
    await new Promise((resolve) => setTimeout(resolve));
    expect(ended).toEqual(expected);
  }
  expect(inARow.most).toBe(25);
});
