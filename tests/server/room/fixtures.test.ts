/** Matches that a game has arranged, such as those of a season. */

import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { VirtualRoom } from "../../support/virtual-room.ts";

function arrange(answer = () => Promise.resolve("saved")) {
  const savedTicks = [];
  function save({ tick }) {
    savedTicks.push(tick);
    return answer();
  }
  const fixture = { options: {}, side: 0, home: "/season", save };
  const room = new VirtualRoom("trampoline", { startAtOnce: true, fixture });
  const ann = room.join("Ann");
  room.run(6);
  return { room, ann, savedTicks };
}

async function resultShown(room, device) {
  room.run(600, () => device.client.party.value.phase.name === "result");
  await setImmediate();
  room.run(0.3);
  return device.client.party.value.phase.result;
}

test("a fixture is saved as soon as its player's tab closes", () => {
  const { room, ann, savedTicks } = arrange();
  savedTicks.length = 0;
  ann.drop();
  room.run(0.1);
  expect(savedTicks).toEqual([room.runner.world.tick]);
});

test("a result is not called saved until its fixture has it", async () => {
  const { promise, resolve } = Promise.withResolvers();
  const { room, ann } = arrange(() => promise);
  expect((await resultShown(room, ann)).saved).toBeNull();
  resolve("saved");
  expect((await resultShown(room, ann)).saved.superseded).toBeUndefined();
});

test("a result that its fixture could not save is never called saved", async () => {
  const { room, ann } = arrange(() => Promise.resolve("failed"));
  expect((await resultShown(room, ann)).saved).toBeNull();
});

test("the result of a fixture that was settled elsewhere says so", async () => {
  const { room, ann } = arrange(() => Promise.resolve("superseded"));
  expect((await resultShown(room, ann)).saved.superseded).toBe(true);
});

test("so does that of one that was settled during a restart", async () => {
  const { room, ann } = arrange();
  room.options.fixture = null;
  room.restart();
  ann.connect();
  expect((await resultShown(room, ann)).saved.superseded).toBe(true);
});
