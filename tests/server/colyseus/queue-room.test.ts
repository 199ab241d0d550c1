/** The quick match queue, through real sockets. */

import { CloseCode } from "@colyseus/sdk";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { findQuickMatch, takeSeat } from "../../../client/net/entry.ts";
import { QuickMatchQueue } from "../../../server/matchmaking/queue.ts";
import { ROLL_CALL } from "../../../shared/protocol/queue.ts";
import { until, useOwnServer } from "./own-server.ts";

const { stranger } = useOwnServer();
afterEach(() => void vi.restoreAllMocks());

/** How long each entrant had waited as they came in, in the order of their coming. */
function watchEntrants() {
  const waits = [];
  const { add } = QuickMatchQueue.prototype;
  vi.spyOn(QuickMatchQueue.prototype, "add").mockImplementation(function (ticket) {
    waits.push(ticket.waitedSeconds);
    add.call(this, ticket);
  });
  return waits;
}

async function enterSilently(caller, game, wish = {}) {
  const socket = await takeSeat(caller, `queues/${game}`, { perSide: 1, ...wish });
  const heard = [];
  socket.onMessage("*", (type) => heard.push(type));
  return { socket, heard, closed: new Promise((resolve) => socket.onLeave(resolve)) };
}

test("nobody is paired with a dead socket, and a page that wakes keeps its place", async () => {
  const waits = watchEntrants();
  const sleeper = stranger();
  const dead = await enterSilently(sleeper, "air-hockey");
  const waiting = findQuickMatch(stranger(), "air-hockey", 1);
  expect(await dead.closed).toBe(CloseCode.WITH_ERROR);
  expect(dead.heard).toEqual([ROLL_CALL]);

  expect(await findQuickMatch(sleeper, "air-hockey", 1, true)).toBe(await waiting);
  expect(waits).toHaveLength(3);
  expect(waits[2]).toBeGreaterThanOrEqual(3);
});

test("someone whose match never began keeps their wait, and a fresh entry starts at none", async () => {
  const waits = watchEntrants();
  const [ann, bob] = [stranger(), stranger()];
  await Promise.all([ann, bob].map((caller) => findQuickMatch(caller, "rowing", 1)));

  const back = findQuickMatch(ann, "rowing", 1, true);
  await until(() => expect(waits).toHaveLength(3));
  await Promise.all([back, findQuickMatch(bob, "rowing", 1)]);
  expect(waits.map((seconds) => seconds > 0)).toEqual([false, false, true, false]);
});

test("a page whose own socket has gone quiet enters the queue again", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"], shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const waits = watchEntrants();
  const waiting = findQuickMatch(stranger(), "volleyball", 1);
  await until(() => expect(vi.getTimerCount()).toBeGreaterThan(1));
  // Two pings fall due with no turn of the event loop between them, so the first goes unanswered.
  vi.advanceTimersByTime(10_000);
  await until(() => expect(waits).toHaveLength(2));
  expect(await findQuickMatch(stranger(), "volleyball", 1)).toBe(await waiting);
});
