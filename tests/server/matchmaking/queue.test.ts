import { expect, test } from "vitest";
import {
  ANSWER_SECONDS,
  QuickMatchQueue,
  ROUND_SECONDS,
} from "../../../server/matchmaking/queue.ts";

/** Pages answer each roll call after the round, unless they are `dead`. */
function openQueue(size = 2) {
  const called = [];
  const [dropped, paired] = [[], []];
  const queue = new QuickMatchQueue(size, {
    callRoll: (ticket) => called.push(ticket),
    onSilent: ({ playerId }) => dropped.push(playerId),
    onPaired: (group) => paired.push(group.map(({ playerId }) => playerId).sort()),
  });
  function enter(playerId, details = {}) {
    const ticket = { playerId, rating: 1000, waitedSeconds: 0, ...details };
    queue.add(ticket);
    return ticket;
  }
  function wait(seconds) {
    for (let left = seconds; left > 0; left -= ROUND_SECONDS) {
      queue.playRound();
      for (const ticket of called.splice(0)) if (!ticket.dead) queue.answer(ticket);
    }
  }
  return { queue, enter, wait, dropped, paired };
}

test("two who answer are paired in their first round, and only once", () => {
  const { queue, enter, wait, paired } = openQueue();
  const tickets = [enter("ann"), enter("bob")];
  wait(ROUND_SECONDS);
  expect(paired).toEqual([["ann", "bob"]]);
  for (const ticket of tickets) queue.answer(ticket);
  wait(5);
  expect(paired).toHaveLength(1);
});

test("nobody is paired with a dead socket: it is dropped, and the other waits on", () => {
  const { enter, wait, dropped, paired } = openQueue();
  const ann = enter("ann");
  enter("ghost", { dead: true });
  wait(ANSWER_SECONDS);
  expect([dropped, paired]).toEqual([[], []]);
  wait(ROUND_SECONDS);
  expect([dropped, paired]).toEqual([["ghost"], []]);
  expect(ann.waitedSeconds).toBe(ANSWER_SECONDS + ROUND_SECONDS);
  enter("bob");
  wait(ROUND_SECONDS);
  expect(paired).toEqual([["ann", "bob"]]);
});

test("of four, every dead one is dropped at once", () => {
  const { enter, wait, dropped, paired } = openQueue(4);
  for (const name of ["a", "b", "c", "d"]) enter(name, { dead: name > "b" });
  wait(ANSWER_SECONDS + ROUND_SECONDS);
  expect([dropped.sort(), paired]).toEqual([["c", "d"], []]);
});

test("someone who answers and then leaves is not paired", () => {
  const { queue, enter, wait, dropped, paired } = openQueue();
  const [ann, slow] = [enter("ann"), enter("slow", { dead: true })];
  wait(ROUND_SECONDS);
  queue.remove(ann);
  queue.answer(slow);
  wait(10);
  expect([dropped, paired]).toEqual([[], []]);
});

test("an answer that was not asked for does not count", () => {
  const { queue, enter, wait, paired } = openQueue();
  enter("ann");
  queue.answer(enter("ghost", { dead: true }));
  wait(10);
  expect(paired).toEqual([]);
});

test("a second tab takes over the first one's wait, and outlives its closing", () => {
  const { queue, enter, wait, paired } = openQueue();
  const first = enter("ann");
  wait(4);
  const second = enter("ann");
  queue.remove(first);
  wait(1);
  expect([paired, queue.ticketOf("ann"), second.waitedSeconds]).toEqual([[], second, 5]);
});

test.each([980, 1000, 1020])("someone rated %i who has kept their place goes first", (rating) => {
  const { enter, wait, paired } = openQueue();
  enter("bob");
  enter("cy");
  enter("ann", { rating, waitedSeconds: 5 });
  wait(ROUND_SECONDS);
  expect(paired).toEqual([expect.arrayContaining(["ann"])]);
});
