import { expect, test } from "vitest";
import { PAUSE_SECONDS } from "../../../server/party/attendance.ts";
import { PAUSES_EACH } from "../../../server/party/match-flow.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

function duel(changes = {}) {
  const room = new VirtualRoom("air-hockey", changes);
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  if (changes.startAtOnce) room.run(4);
  else room.start();
  return { room, ada, bo };
}

const quick = () => duel({ invited: ["Ada", "Bo"], startAtOnce: true });

function party(phones) {
  const room = new VirtualRoom("volleyball");
  const tv = room.join("TV", { role: "screen" });
  const devices = phones.map((name) => room.join(name, { role: "phone" }));
  room.start();
  return { room, tv, devices };
}

test("a drop pauses the match, and the return resumes it after three seconds, buttons released", () => {
  const { room, bo } = duel();
  bo.hold({ shoot: true });
  room.run(0.3);
  bo.drop();
  room.run(0.1);
  const { tick } = room.runner.world;
  room.run(10);
  expect([room.party.phase.name, room.runner.world.tick]).toEqual(["paused", tick]);

  bo.connect();
  room.run(2.9);
  expect([room.party.phase.name, room.runner.world.tick, bo.seat]).toEqual(["playing", tick, 1]);
  room.run(0.5);
  expect(room.stepped.slice(tick - 1, tick + 1)).toEqual([[0, 1], [0, 0]]);
  expect(bo.client.predict().tick).toBeGreaterThan(tick);
});

test("a reload that comes before the old socket has closed takes the seat over", () => {
  const { room, bo } = duel();
  const again = room.join("Bo");
  expect([bo.goodbye.reason, again.seat, room.party.people.length]).toEqual(["replaced", 1, 2]);
});

test("a closed tab's seat goes back to its player, and to nobody else", () => {
  const { room, bo } = duel();
  bo.drop();
  expect(room.join("Cy", { key: "Bo" }).seat).toBe(-1);
  expect(room.join("Bo", { key: "a new tab" }).seat).toBe(1);
});

test("a locked phone, which closes no socket, counts as dropped", () => {
  const { room, bo } = duel();
  bo.stalledUntil = Infinity;
  room.run(8);
  expect(room.party.phase).toMatchObject({
    name: "paused",
    pause: { reason: "dropped", seats: [1] },
  });
});

test("after 30 s, and no sooner, the one who stayed may take the win", () => {
  const { room, ada, bo } = duel();
  bo.drop();
  room.run(PAUSE_SECONDS - 2);
  expect(ada.button(/Take the win|with a bot/)).toBeFalsy();
  room.run(3);
  ada.press(/Take the win/);
  expect(room.results.map(({ end }) => [end.outcome.ranks, end.leavers])).toEqual([[[0, 1], [1]]]);
});

test("or play on with a bot, which gives the seat back to its owner", () => {
  const { room, ada, bo } = duel();
  bo.drop();
  room.run(PAUSE_SECONDS + 1);
  ada.press(/with a bot/);
  room.run(12);
  expect(room.stepped.some(([, sample]) => sample === 1)).toBe(true);
  bo.connect();
  room.run(0.5);
  expect([room.party.phase.name, room.runner.match.bots]).toEqual(["playing", [null, null]]);
});

test("dropping again and again cannot stall a match", () => {
  const { room, bo } = duel();
  const phases = [];
  for (let drop = 0; drop <= PAUSES_EACH; drop++) {
    bo.drop();
    room.run(1);
    phases.push(room.party.phase.name);
    bo.connect();
    room.run(1);
  }
  expect(phases).toEqual([...Array(PAUSES_EACH).fill("paused"), "playing"]);
});

test("nor can pausing: the other may resume after 30 s, and pauses run out", () => {
  const { room, ada, bo } = duel();
  for (let pause = 0; pause < PAUSES_EACH; pause++) {
    bo.client.send(Up.request, "pause");
    room.run(1);
    expect(ada.button(/Resume/)).toBeFalsy();
    room.run(PAUSE_SECONDS);
    ada.press(/Resume/);
  }
  bo.client.send(Up.request, "pause");
  room.run(0.2);
  expect(room.party.phase.name).toBe("playing");
  expect(bo.payloads(Down.notice)).toEqual(["You have used all your pauses in this match."]);
});

test("a device's request to resume works from any menu page, but not on another's pause", () => {
  const { room, ada, bo } = duel();
  bo.client.send(Up.request, "pause");
  room.run(1);
  ada.client.send(Up.request, "resume");
  room.run(1);
  expect(room.party.phase.name).toBe("paused");

  bo.press(/Settings/);
  bo.client.send(Up.request, "resume");
  room.run(0.2);
  expect(room.party.phase.name).toBe("playing");
});

test("someone who plays alone may pause as often as they like", () => {
  const room = new VirtualRoom("air-hockey", { startAtOnce: true });
  const ada = room.join("Ada");
  for (let pause = 0; pause < 2 * PAUSES_EACH; pause++) {
    ada.client.send(Up.request, "pause");
    room.run(0.2);
    expect(room.party.phase.name).toBe("paused");
    ada.press(/Resume/);
  }
});

test("a pause that was asked for outlasts a dropped connection", () => {
  const room = new VirtualRoom("air-hockey", { startAtOnce: true });
  const ada = room.join("Ada");
  ada.client.send(Up.request, "pause");
  room.run(0.2);
  ada.drop();
  room.run(2);
  ada.connect();
  room.run(5);
  expect(room.party.phase).toMatchObject({ name: "paused", pause: { reason: "asked" } });

  ada.press(/Resume/);
  ada.drop();
  room.run(2);
  ada.connect();
  room.run(0.5);
  expect(room.party.phase.name).toBe("playing");
});

test("but not the choice to play on with a bot", () => {
  const { room, ada, bo } = duel();
  ada.client.send(Up.request, "pause");
  room.run(0.2);
  bo.drop();
  room.run(PAUSE_SECONDS + 1);
  ada.press(/with a bot/);
  expect(room.party.phase.name).toBe("playing");
});

test("with more than two people, a dropped phone pauses nobody", () => {
  const { room, devices: [, bo] } = party(["Ada", "Bo", "Cy"]);
  const { seat } = bo;
  bo.drop();
  room.run(1);
  expect(room.party.phase.name).toBe("playing");
  expect(room.runner.match.bots[seat]).not.toBeNull();
  bo.connect();
  room.run(0.5);
  expect([room.runner.match.bots[seat], bo.seat]).toEqual([null, seat]);
});

test("a lost screen pauses the match until it is back", () => {
  const { room, tv } = party(["Ada", "Bo", "Cy"]);
  tv.drop();
  room.run(1);
  expect(room.party.phase).toMatchObject({ name: "paused", pause: { reason: "screen" } });
  tv.connect();
  room.run(1);
  expect(room.party.phase.name).toBe("playing");
});

test("leaving a quick match is a loss, even if the other then leaves too", () => {
  const { room, ada, bo } = quick();
  for (const device of [ada, bo]) {
    device.client.send(Up.request, "leave");
    room.run(1);
  }
  room.close();
  expect(room.results.map(({ start, end }) => [start.kind, end.outcome.ranks, end.leavers]))
    .toEqual([["quick", [1, 0], [0]]]);
});

test("a server that stops costs nobody a rating", () => {
  const { room, bo } = quick();
  bo.drop();
  room.run(1);
  room.close({ reason: "shutdown", message: "" });
  expect(room.results).toEqual([]);
});

test("a quick match is for its own players", () => {
  const room = new VirtualRoom("air-hockey", { invited: ["Ada", "Bo"], startAtOnce: true });
  room.join("Ada");
  expect(room.join("Cy").reason).toBe("full");
});

test("a quick match's rematch against a bot, once the other has gone, is not rated", () => {
  const { room, ada, bo } = quick();
  bo.client.send(Up.request, "leave");
  room.run(0.3);
  ada.press(/Take the win/, /Rematch/);
  expect([room.party.match.kind, ada.client.party.value.rated]).toEqual(["practice", false]);
});
