/** What a room tells its players, and the store, about daily runs and early leavers. */

import { describe, expect, test } from "vitest";
import { PAUSE_SECONDS } from "../../../server/party/attendance.ts";
import { judge } from "../../../server/records/results/judging.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

function judged(room) {
  room.run(600, () => room.results.length > 0);
  const [{ start, end }] = room.results;
  return judge(start, end, 0);
}

describe("a daily run", () => {
  function begin(mode = "daily") {
    const room = new VirtualRoom("trampoline", { options: { mode } });
    const tv = room.join("TV", { role: "screen" });
    const ann = room.join("Ann", { role: "phone" });
    room.start();
    return { room, tv, ann };
  }

  function pause({ room, ann }) {
    ann.client.send(Up.request, "pause");
    room.run(1);
    ann.press(/Resume/);
  }

  function reconnect(room, device) {
    device.drop();
    room.run(1);
    device.connect();
  }

  function restartAndWait({ room, tv, ann }, seconds) {
    room.restart();
    tv.connect();
    room.run(seconds);
    ann.connect();
  }

  test("that is played through is listed, on the day's seed", () => {
    const { room } = begin();
    expect(judged(room).boards).toMatchObject([{ id: "daily" }]);
    expect(room.results[0].start.seed).toBe(2027);
  });

  test.each([
    ["the pause button", pause],
    ["a reload", ({ room, ann }) => reconnect(room, ann)],
    ["closing the screen", ({ room, tv }) => reconnect(room, tv)],
    ["staying away after a restart", (run) => restartAndWait(run, PAUSE_SECONDS + 2)],
  ])("that is held up by %s is not listed, and its player is told at once", (_, holdUp) => {
    const run = begin();
    holdUp(run);
    run.room.run(0.3);
    expect(run.ann.client.party.value.irregularities).toEqual(["paused"]);
    expect(judged(run.room).boards).toEqual([]);
  });

  test("is still listed after a restart", () => {
    const run = begin();
    restartAndWait(run, 2);
    expect(judged(run.room).boards).toHaveLength(1);
  });

  test("may be paused before it has begun, and a solo run at any time", () => {
    const room = new VirtualRoom("trampoline", { options: { mode: "daily" }, startAtOnce: true });
    const [early, solo] = [{ room, ann: room.join("Ann") }, begin("solo")];
    for (const run of [early, solo]) {
      pause(run);
      expect(judged(run.room).boards).toHaveLength(1);
    }
  });

  test("with no seed to be had is an unranked stand-in, and says so", () => {
    const room = new VirtualRoom("trampoline", { options: { mode: "daily" }, startAtOnce: true });
    room.options.services.dailySeeds.seedOf = () => null;
    expect(room.join("Ann").client.party.value.irregularities).toEqual(["standIn"]);
    expect(judged(room).boards).toEqual([]);
  });
});

describe("a quick match", () => {
  function bobLeavesAfter(seconds) {
    const quick = { invited: ["Ann", "Bob"], networks: [0, 0], startAtOnce: true };
    const room = new VirtualRoom("baseball", quick);
    const [ann, bob] = [room.join("Ann"), room.join("Bob")];
    room.run(seconds);
    bob.client.send(Up.request, "leave");
    room.run(0.3);
    return { room, ann };
  }

  test.each([[1, true], [40, false]])("left after %i s had barely begun: %s", (seconds, early) => {
    const { room, ann } = bobLeavesAfter(seconds);
    ann.press(/with a bot/);
    room.run(40);
    room.restart();
    ann.connect();
    room.run(1);
    ann.client.send(Up.request, "leave");
    expect(judged(room).seats).toMatchObject([
      { leftEarly: false, network: 0 },
      { left: true, leftEarly: early, network: 0 },
    ]);
  });
});
