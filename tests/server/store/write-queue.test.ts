import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MAX_QUEUED_BYTES, WriteQueue } from "../../../server/store/write-queue.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function queueOnDatabase() {
  const database = { up: true, commits: [] };
  const queue = new WriteQueue((calls) => {
    if (!database.up) return Promise.resolve({ fault: { kind: "outage", message: "away" } });
    database.commits.push(calls.map(({ name }) => name));
    return Promise.resolve({ value: calls.map(() => ({ value: "done" })) });
  });
  const add = (name, urgency, argument = null) =>
    new Promise((resolve) => {
      const reject = ({ message }) => resolve(message);
      queue.add({ call: { name, argument }, urgency, resolve, reject });
    });
  return { database, queue, add };
}

test("background writes share one commit a second, unless an urgent one takes them along", async () => {
  const { database, add } = queueOnDatabase();
  for (const name of "abc") {
    add(name, "background");
    await vi.advanceTimersByTimeAsync(300);
  }
  expect(database.commits).toEqual([]);
  await vi.advanceTimersByTimeAsync(100);
  add("d", "background");
  add("e", "soon");
  await vi.advanceTimersByTimeAsync(1);
  expect(database.commits).toEqual([["a", "b", "c"], ["d", "e"]]);
});

test("writes outlast an outage in order, except those that someone is waiting on", async () => {
  const { database, queue, add } = queueOnDatabase();
  database.up = false;
  const answers = [add("a", "soon"), add("b", "now"), add("c", "background")];
  await vi.advanceTimersByTimeAsync(3_600_000);
  answers.push(add("d", "now"), add("e", "soon"));
  expect([queue.problem, queue.length]).toEqual(["away", 3]);

  database.up = true;
  await vi.advanceTimersByTimeAsync(3000);
  expect(await Promise.all(answers)).toEqual(["done", "away", "done", "away", "done"]);
  expect(database.commits).toEqual([["a", "c", "e", "touch"]]);
  expect(queue.problem).toBeNull();
});

test("the queue is bounded, and keeps its last quarter for urgent writes", async () => {
  const { queue, add } = queueOnDatabase();
  const chunk = { bytes: new Uint8Array(MAX_QUEUED_BYTES / 4 - 1000) };
  const answers = ["background", "background", "background", "background", "soon", "soon"]
    .map((urgency) => add("chunk", urgency, chunk));
  await vi.advanceTimersByTimeAsync(1);
  const full = "the queue of writes is full";
  expect(await Promise.all(answers)).toEqual(["done", "done", "done", full, "done", full]);
  expect(queue.dropped).toBe(2);

  const later = add("chunk", "soon", chunk);
  await vi.advanceTimersByTimeAsync(1);
  expect(await later).toBe("done");
});

test("closing in an outage rejects what could not be saved", async () => {
  const { database, queue, add } = queueOnDatabase();
  database.up = false;
  const answer = add("a", "soon");
  await vi.advanceTimersByTimeAsync(1);
  queue.close();
  expect(await answer).toBe("the store is closed");
  expect(vi.getTimerCount()).toBe(0);
});
