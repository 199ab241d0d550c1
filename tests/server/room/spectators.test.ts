import { expect, test, vi } from "vitest";
import { onceIfFrozen } from "../../../server/match/shared-payloads.ts";
import { SPECTATORS_PER_TICK } from "../../../server/room/connections.ts";
import { Down } from "../../../shared/protocol/messages.ts";
import { MAX_SPECTATORS } from "../../../shared/protocol/party-view.ts";
import { TICK } from "../../../shared/sim/time.ts";
import { arrivalOf, VirtualRoom } from "../../support/virtual-room.ts";

/** A lobby with one player. Each spectator is the list of the messages that it has been sent. */
function fullHouse() {
  const room = new VirtualRoom("air-hockey");
  const ada = room.join("Ada");
  const spectators = Array.from({ length: MAX_SPECTATORS }, (_, number) => {
    const heard = [];
    const link = { send: (...message) => heard.push(message), close() {} };
    room.loop.join(arrivalOf(`Fan ${number}`, { role: "spectator" }), link);
    return heard;
  });
  room.run(0.5);
  return { room, ada, spectators };
}

const latest = (heard, type) => heard.findLast((message) => message[0] === type)[1];

test("spectators hear of a change a few on each tick, and none is passed over", () => {
  const { room, ada, spectators } = fullHouse();
  const sent = () => spectators.flat().length;
  for (let tick = 0; tick < 20; tick++) {
    const before = sent();
    room.rename("Ada", `Ada ${tick}`);
    room.run(TICK, () => sent() > before);
    expect(sent() - before).toBeLessThanOrEqual(SPECTATORS_PER_TICK);
  }
  const names = () => new Set(spectators.map((heard) => latest(heard, Down.party).people[0].name));
  expect(names()).not.toContain("Ada");
  room.run(0.2);
  expect([...names()]).toEqual(["Ada 19"]);
  expect(ada.person.name).toBe("Ada 19");
});

test("every spectator gets a new match together with its party, in one shared copy", () => {
  const { room, ada, spectators } = fullHouse();
  ada.onStep = () => {
    for (const heard of spectators) {
      expect(latest(heard, Down.party).phase.name).toBe(
        latest(heard, Down.match) ? "playing" : "lobby",
      );
    }
  };
  ada.press(/Start now/);
  const copies = new Set(spectators.map((heard) => latest(heard, Down.match)));
  expect([...copies].map((match) => [match.game, Object.isFrozen(match)]))
    .toEqual([["air-hockey", true]]);
  expect(room.party.phase.name).toBe("playing");
});

test("a frozen payload is serialised once, and any other each time", () => {
  const serialise = vi.fn((_, payload) => JSON.stringify(payload));
  const textOf = onceIfFrozen(serialise);
  const frozen = Object.freeze({ era: 1 });
  expect([1, 2, 3].map(() => textOf(Down.clock, frozen))).toEqual(Array(3).fill('{"era":1}'));
  expect(serialise).toHaveBeenCalledTimes(1);

  const changing = { era: 1 };
  textOf(Down.clock, changing);
  changing.era++;
  expect(textOf(Down.clock, changing)).toBe('{"era":2}');
  expect([textOf(Down.match, null), textOf(Down.lead, 3)]).toEqual(["null", "3"]);
});
