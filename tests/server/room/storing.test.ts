import { expect, onTestFinished, test, vi } from "vitest";
import { Quotas } from "../../../server/records/quotas.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

const WIN = { ranks: [0, 1], scores: [7, 0], unit: "points" };

/** Two people in a match, each from their address. "spent" has no quota left for results. */
function underWay(addresses = ["home", "home"]) {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const quotas = new Quotas({ freeBytes: () => null });
  quotas.accountOf(() => ["spent"]).spend("results", 1e9);
  const end = vi.fn();
  const recordings = { begin: () => ({ bytes: 1, beforeStep() {}, end }) };
  const room = new VirtualRoom("air-hockey", { recordings });
  room.options.services.quotas = quotas;
  const devices = ["Ada", "Bo"].map((name) => room.join(name));
  room.party.people.forEach(({ playerId }, index) =>
    room.loop.payers.note(playerId, addresses[index])
  );
  room.start();
  room.run(1);
  return { room, devices, end, quotas };
}

test.each([false, true])("a forfeit has a replay only if somebody played: %s", (plays) => {
  const { room, devices: [ada], end } = underWay();
  const { clock, world } = room.runner;
  if (plays) room.receive(ada, Up.input, [clock.era, ada.seat, world.tick, 1]);
  room.run(0.5);
  room.finish({ ...WIN, scores: [null, null] });
  expect(end.mock.calls[0][2]).toEqual({ discard: !plays });
  expect(room.party.phase.result.recorded).toBe(plays);
  expect(room.results).toHaveLength(1);
});

test.each([["air-hockey", false], ["trampoline", true]])(
  "an untouched match of %s that runs to its end has a replay only for a leaderboard's sake",
  (game, hasBoard) => {
    const end = vi.fn();
    const recordings = { begin: () => ({ bytes: 1, beforeStep() {}, end }) };
    const room = new VirtualRoom(game, { recordings, startAtOnce: true });
    room.join("Ada");
    room.run(600, () => room.party.phase.name === "result");
    expect(end.mock.calls[0][2]).toEqual({ discard: !hasBoard });
    expect(room.party.phase.result.recorded).toBe(hasBoard);
  },
);

test("a match of spent addresses says from its start that it is not saved, and plays on", async () => {
  const { room } = underWay(["spent", "spent"]);
  expect(room.party.phase.name).toBe("playing");
  expect(room.party.match).toMatchObject({ irregularities: ["unsaved"], recorded: false });
  room.finish(WIN);
  await vi.waitFor(() => {
    room.run(0.1);
    expect(room.party.phase.result.saved).not.toBeNull();
  });
  expect(room.results).toEqual([]);
});

test("a spent address does not cost its rival their result, which both pay for", () => {
  const { room, quotas } = underWay(["spent", "home"]);
  const home = quotas.accountOf(() => ["home"]);
  home.spend("results", 40 * 1024 * 1024 - 300);
  expect(home.mayBegin("results")).toBe(true);
  room.finish(WIN);
  expect(room.results).toHaveLength(1);
  expect(home.mayBegin("results")).toBe(false);
});
