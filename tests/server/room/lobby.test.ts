import { expect, test } from "vitest";
import { AWAY_SECONDS } from "../../../server/party/devices.ts";
import { SIDES } from "../../../shared/art/sides.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { createRandom } from "../../../shared/sim/random.ts";
import { arrivalOf, VirtualRoom } from "../../support/virtual-room.ts";

const names = (device) => device.client.party.value.people.map(({ name }) => name);
const sidesOf = (room) =>
  room.party.match.seats.map((seat, i) => [seat.name, room.party.match.setup.sides[i]]);

test("lobby, ready, countdown, match, result, rematch", () => {
  const room = new VirtualRoom("air-hockey", { tuning: { goalsToWin: 1 } });
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  ada.press(/Ready/);
  expect(room.party.phase.name).toBe("lobby");
  bo.press(/Ready/);
  room.run(2.5);
  expect([room.party.phase.name, room.runner.world.tick]).toEqual(["playing", 0]);
  ada.onStep = () => ada.hold({ shoot: room.nowMs % 1300 < 600 });
  room.run(300, () => room.party.phase.name === "result");
  room.run(0.5);
  expect(room.results).toHaveLength(1);
  expect(bo.client.party.value.phase.result.outcome).toEqual(room.results[0].end.outcome);

  const first = room.party.match.id;
  room.start();
  expect(room.party.match.id).not.toBe(first);
  expect(room.runner.world.tick).toBeGreaterThan(0);
});

test("a room made for friends waits for one, until the host starts it with a bot", () => {
  const room = new VirtualRoom("air-hockey", { expectsFriends: true });
  const ada = room.join("Ada");
  ada.press(/Ready/);
  expect(room.party.phase.name).toBe("lobby");
  ada.press(/Start now/);
  expect(room.party.match.seats.map(({ bot }) => bot)).toEqual([null, "normal"]);
  expect(room.party.match.seats[1].name).toMatch(/^Bot /);
});

test("two people at one keyboard each have a seat, and the guest is no stored player", () => {
  const room = new VirtualRoom("air-hockey");
  const ada = room.join("Ada");
  ada.client.send(Up.addPerson, null);
  room.run(0.2);
  ada.press(/Start now/);
  expect(ada.connection.seats).toEqual([0, 1]);
  expect(room.party.match.seats.map(({ playerId }) => playerId)).toEqual(["Ada", null]);
});

test("a late arrival watches, and plays next", () => {
  const room = new VirtualRoom("air-hockey");
  const [ada] = [room.join("Ada"), room.join("Bo")];
  room.start();
  const cy = room.join("Cy");
  expect(cy.seat).toBe(-1);
  expect(cy.client.predict()).not.toBeNull();
  ada.client.send(Up.request, "pause");
  room.run(0.2);
  ada.press(/End match/, /End it/, /Start now/);
  expect(cy.seat).not.toBe(-1);
});

test("people fill both sides evenly unless they choose", () => {
  const room = new VirtualRoom("volleyball");
  const [ada, bo] = ["Ada", "Bo", "Cy"].map((name) => room.join(name));
  for (const device of [ada, bo]) device.press(/Team/, /Sky/, /Done/);
  room.start();
  expect(sidesOf(room)).toEqual([["Cy", 0], ["Ada", 1], ["Bo", 1]]);
});

test("the game with the most votes is played, and a tie is drawn by lot", () => {
  const drawn = new Set();
  for (let round = 0; round < 12; round++) {
    const room = new VirtualRoom("air-hockey", { random: createRandom(round) });
    const [ada, bo, cy] = ["Ada", "Bo", "Cy"].map((name) => room.join(name));
    ada.press(/^Game/, /Rowing/);
    bo.press(/^Game/, /Volleyball/);
    drawn.add(room.party.game);
    cy.press(/^Game/, /Rowing/);
    expect(room.party.game).toBe("rowing");
  }
  expect(drawn).toEqual(new Set(["rowing", "volleyball"]));
});

test("a solo game becomes a contest when a second person comes", () => {
  const room = new VirtualRoom("trampoline");
  for (const name of ["Ada", "Bo"]) room.join(name);
  room.start();
  expect(sidesOf(room)).toEqual([["Ada", 0], ["Bo", 1]]);
});

test("equal names are told apart", () => {
  const room = new VirtualRoom("volleyball");
  const [ada] = ["Ada", "ADA", "Adá"].map((name) => room.join(name));
  expect(names(ada)).toEqual(["Ada", "ADA 2", "Adá 3"]);
});

test("a ninth person is refused, but may watch, as may 99 more", () => {
  const room = new VirtualRoom("volleyball");
  for (let i = 0; i < 8; i++) room.join(`Player ${i}`);
  expect(room.join("Late").reason).toBe("full");
  const link = { send() {}, close() {} };
  for (let i = 0; i < 99; i++) {
    room.loop.join(arrivalOf(`Fan ${i}`, { role: "spectator" }), link);
  }
  expect(room.join("Late", { role: "spectator" }).client.party.value.spectators).toBe(100);
  expect(room.join("Later", { role: "spectator" }).reason).toBe("full");
});

test("a locked room lets in nobody new, but lets its own people back", () => {
  const room = new VirtualRoom("volleyball");
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  ada.press(/Host options/, /Lock the room/);
  bo.drop();
  expect(room.join("Cy").reason).toBe("locked");
  expect(names(room.join("Bo"))).toEqual(["Ada", "Bo"]);
});

test("someone whom the host removes is told so, and cannot come back", () => {
  const room = new VirtualRoom("volleyball");
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  expect(bo.button(/Host options/)).toBeFalsy();
  ada.press(/Host options/, /Remove someone/, /^Bo$/, /^Remove$/);
  expect(bo.goodbye.reason).toBe("removed");
  expect(room.join("Bo", { key: "another tab" }).reason).toBe("removed");
});

test("the host's role passes on when they leave", () => {
  const room = new VirtualRoom("volleyball");
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  ada.client.send(Up.request, "leave");
  room.run(0.2);
  expect(bo.person.host).toBe(true);
  expect(bo.button(/Host options/)).toBeTruthy();
});

test("a press on someone else's scene does nothing", () => {
  const room = new VirtualRoom("air-hockey");
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  const { event } = ada.button(/Ready/);
  for (const id of [ada.person.id, bo.person.id]) bo.client.send(Up.scene, [id, "menu", event]);
  room.run(0.2);
  expect(room.party.people.map(({ ready }) => ready)).toEqual([false, false]);
});

test("a phone belongs to the screen that it scanned, or else to the first", () => {
  const room = new VirtualRoom("volleyball");
  expect(room.join("Ada", { role: "handheld" }).client.welcome.value.role).toBe("player");
  const [first, second] = ["Den", "Attic"].map((name) => room.join(name, { role: "screen" }));
  room.join("Bo", { role: "phone" });
  room.join("Cy", { role: "phone", screenId: second.client.welcome.value.deviceId });
  room.start();
  const watched = (tv) => tv.client.ownSeats.value.map((seat) => room.party.match.seats[seat].name);
  expect([watched(first), watched(second)]).toEqual([["Bo"], ["Cy"]]);
});

test("emotes reach everyone, at most one a second, and spectators have none", () => {
  const room = new VirtualRoom("air-hockey");
  const [ada, fan] = [room.join("Ada"), room.join("Fan", { role: "spectator" })];
  for (const device of [ada, ada, fan]) device.client.send(Up.emote, 2);
  room.run(0.2);
  expect(fan.payloads(Down.emote)).toEqual([[ada.person.id, 2]]);
});

test("a dropped device's place goes in the end", () => {
  const room = new VirtualRoom("air-hockey");
  room.join("Ada").drop();
  room.run(AWAY_SECONDS - 2);
  expect(room.party.devices).toHaveLength(1);
  room.run(3);
  expect([room.party.devices, room.party.people]).toEqual([[], []]);
});

test("no device is sent a key, a player's id or the seed", () => {
  const room = new VirtualRoom("volleyball");
  const arrival = arrivalOf("Ada", { key: "ada-key" });
  arrival.profile.id = "ada-id";
  room.loop.join(arrival, { send() {}, close() {} });
  const bo = room.join("Bo");
  const ready = { type: "ready", ready: true };
  room.loop.dispatch({ type: "acted", personId: room.party.people[0].id, action: ready });
  room.start();
  expect(bo.client.party.value.phase.name).toBe("playing");
  expect(JSON.stringify(bo.heard)).not.toMatch(/ada-key|ada-id|seed|secret/);
});

test("a side is full by those who chose it, even with an empty side before it", () => {
  const room = new VirtualRoom("rowing", { options: { mode: "race" } });
  const ada = room.join("Ada");
  const addToLast = new RegExp(`Add to ${SIDES[3].name}`);
  ada.press(/Host options/, /Bots/, addToLast, addToLast);
  expect([room.party.bots.length, ada.button(addToLast)]).toEqual([2, undefined]);
});

test("a third person, who waits either way, does not change the length of a game", () => {
  const room = new VirtualRoom("baseball");
  const innings = ["Ada", "Bo", "Cy"].map((name) =>
    room.join(name).client.party.value.options.innings
  );
  expect(innings).toEqual(["3", "3", "3"]);
});

test("someone whom the host removes takes their guests along, and stays out", () => {
  const room = new VirtualRoom("volleyball");
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  bo.client.send(Up.addPerson, null);
  room.run(0.2);
  ada.press(/Host options/, /Remove someone/, /^Bo$/, /^Remove$/);
  expect([names(ada), bo.goodbye?.reason]).toEqual([["Ada"], "removed"]);
  expect(room.join("Bo").reason).toBe("removed");
});
