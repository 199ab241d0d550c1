import { expect, test } from "vitest";
import { GAMES } from "../../games/rules.ts";
import { checkStates } from "../../loadtest/checker.ts";
import { Hand } from "../../loadtest/hand.ts";
import { Totals } from "../../loadtest/totals.ts";
import { Down } from "../../shared/protocol/messages.ts";
import { LAGGY, VirtualRoom } from "../support/virtual-room.ts";

const differsIn = (field) =>
  expect.stringMatching(
    `^Air Hockey: a client's state differs from the server's, first on tick \\d+, in ${field}\\.$`,
  );

/** Two people with restless hands on slow links. The first one's client is checked. */
function playChecked(id) {
  const { card } = GAMES.find((game) => game.card.id === id);
  const room = new VirtualRoom(id, { options: card.versus });
  const totals = new Totals();
  const devices = ["Ann", "Bo"].map((name) => room.join(name, { delay: LAGGY }));
  checkStates(devices[0].client, totals);
  room.start();
  devices.forEach((device, seed) => {
    const hand = new Hand(card.input, seed);
    device.onStep = () => device.client.offer(device.seat, card.input, hand.sample(room.nowMs));
  });
  return { room, devices, totals, checks: totals.stateChecks };
}

test.each(GAMES.map(({ card }) => card.id))(
  "%s: stalls and a dropped socket make no false alarm",
  (id) => {
    const { room, devices, totals, checks } = playChecked(id);
    for (let stall = 0; stall < 10; stall++) {
      devices[stall % 2].stalledUntil = room.nowMs + 700;
      room.run(2.3);
    }
    devices[0].drop();
    room.run(1);
    devices[0].connect();
    room.run(12);
    expect([...totals.errors]).toEqual([]);
    expect(checks.matched).toBeGreaterThan(3);
  },
);

test("a state that a late input of the client's own explains is corrected, and no error", () => {
  const { room, devices: [ann], totals, checks } = playChecked("air-hockey");
  room.run(2);
  // The states keep coming, while the presses that they should have had are stuck on the way.
  ann.up.roundTripMs = 3000;
  room.run(2);
  ann.up.roundTripMs = LAGGY.roundTripMs;
  room.run(12);
  expect(checks.corrected).toBeGreaterThan(0);
  expect([...totals.errors]).toEqual([]);
});

test("a step that drew on a secret is set aside", () => {
  const { room, checks } = playChecked("baseball");
  room.run(40);
  expect(checks).toMatchObject({ mismatched: 0 });
  expect(checks.secret).toBeGreaterThan(0);
});

test("a state that follows from a command is no error", () => {
  const { room, totals, checks } = playChecked("baseball");
  room.runner.match.command({ seat: 1, name: "time", args: [1] });
  room.run(6);
  expect(room.runner.world.state.timeOutsTaken).toEqual([0, 1]);
  expect(checks.corrected).toBeGreaterThan(0);
  expect([...totals.errors]).toEqual([]);
});

test("a server whose state strays from the rules, once, is one error", () => {
  const { room, totals, checks } = playChecked("air-hockey");
  room.run(3);
  room.runner.world.state.touches++;
  room.run(12);
  expect([...totals.errors]).toEqual([[differsIn("state.touches"), 1]]);
  expect(checks.mismatched).toBe(1);
});

test("a client that is never told of its rival's presses is an error", () => {
  const { room, devices: [{ client }], totals } = playChecked("air-hockey");
  const receive = client.receive.bind(client);
  client.receive = (type, payload) => type === Down.inputs || receive(type, payload);
  room.run(12);
  expect([...totals.errors.keys()]).toEqual([differsIn("state\\.\\S+")]);
});

test("the leap to the end of the bots' play-out makes no false alarm", () => {
  const room = new VirtualRoom("trampoline", {
    options: { mode: "versus" },
    botLevel: "hard",
    bots: [2, 3].map((side) => ({ id: 100 + side, side, level: "hard" })),
  });
  const totals = new Totals();
  checkStates(room.join("Ann", { delay: LAGGY }).client, totals);
  room.start();
  room.run(60, () => room.party.phase.name === "result");
  room.run(0.5);
  expect(room.party.phase.name).toBe("result");
  expect([...totals.errors]).toEqual([]);
});
