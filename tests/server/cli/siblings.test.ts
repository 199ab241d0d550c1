import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { startSiblings } from "../../../server/cli/siblings.ts";

const { children, waits } = vi.hoisted(() => ({ children: [], waits: [] }));
vi.mock("node:timers/promises", () => ({ setTimeout: (ms) => Promise.resolve(waits.push(ms)) }));
vi.mock("node:child_process", () => ({
  spawn() {
    const streams = { stdin: new PassThrough(), stdout: new PassThrough() };
    children.push(Object.assign(new EventEmitter(), streams));
    return children.at(-1);
  },
}));

test("a process that cannot be started again is retried, ever less often, until the stop", async () => {
  const { opened, stop } = startSiblings(new Map([["main-2", 2568]]));
  children[0].stdout.write("open");
  await opened;
  children[0].emit("exit", null, "SIGKILL");
  for (let tries = 1; tries < 7; tries++) {
    await vi.waitFor(() => expect(children).toHaveLength(tries + 1));
    children[tries].emit("error", new Error("spawn ENOMEM"));
  }
  await vi.waitFor(() => expect(children).toHaveLength(8));
  expect(waits).toEqual([1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]);

  const stopping = stop();
  children[7].emit("exit", 0, null);
  await stopping;
  await vi.waitFor(() => expect(waits).toHaveLength(8));
  expect(children).toHaveLength(8);
});

test("a process that fails as it stops fails the stop, even while it is still starting", async () => {
  const { opened, stop } = startSiblings(new Map([["main-2", 2568]]));
  const stopping = stop();
  Object.assign(children.at(-1), { exitCode: 1 }).emit("exit", 1, null);
  await Promise.all([
    expect(opened).rejects.toThrow(/did not start/),
    expect(stopping).rejects.toThrow("Process main-2 did not stop cleanly."),
  ]);
});
