import { expect, test, vi } from "vitest";
import { IDLE_MINUTES, WARNING_MINUTES } from "../../../server/party/idleness.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

const newsFor = (device) => device.client.party.value.news;

/** Without the seconds in between, in which a match would end. */
function passMinutes(room, minutes) {
  for (let minute = 0; minute < minutes; minute++) room.loop.dispatch({ type: "minutePassed" });
  room.run(0.3);
}

function partyAtPlay() {
  const room = new VirtualRoom("volleyball");
  const tv = room.join("TV", { role: "screen" });
  const phone = room.join("Ada", { role: "phone" });
  room.start();
  return { room, tv, phone };
}

test("a lobby that is only watched is warned, and closed after half an hour", () => {
  const room = new VirtualRoom("air-hockey");
  const onClose = vi.spyOn(room.options, "onClose");
  const watcher = room.join("Wes", { role: "spectator" });
  room.run(60 * (IDLE_MINUTES - WARNING_MINUTES) - 5);
  expect(newsFor(watcher)).toBeNull();
  room.run(10);
  expect(newsFor(watcher)).toMatch(/closes in 3 minutes/);

  watcher.client.send(Up.request, "skipReplay");
  room.join("Win", { role: "spectator" });
  room.run(60 * WARNING_MINUTES - 10);
  expect(newsFor(watcher)).toMatch(/closes in 1 minute,/);
  expect(onClose).not.toHaveBeenCalled();
  room.run(10);
  expect(watcher.goodbye).toMatchObject({ reason: "ended", message: /30 minutes/ });
  expect(onClose).toHaveBeenCalledOnce();
});

test.each([
  ["a menu", (_, ada) => ada.getReady()],
  ["an emote", (_, ada) => ada.client.send(Up.emote, 0)],
  ["a newcomer", (room) => room.join("Bo")],
])("%s takes the warning down, and the wait starts again", (_, act) => {
  const room = new VirtualRoom("air-hockey", { expectsFriends: true });
  const ada = room.join("Ada");
  passMinutes(room, IDLE_MINUTES - 1);
  expect(newsFor(ada)).toMatch(/Still there/);
  act(room, ada);
  room.run(0.3);
  expect(newsFor(ada)).toBeNull();
  passMinutes(room, IDLE_MINUTES - 1);
  expect(ada.goodbye).toBeUndefined();
});

test("a page that reconnects by itself keeps no room open", () => {
  const room = new VirtualRoom("air-hockey");
  room.join("Ada").drop();
  passMinutes(room, IDLE_MINUTES - 1);
  const back = room.join("Ada", { resuming: true });
  passMinutes(room, 1);
  expect(back.goodbye.reason).toBe("ended");
});

test("a TV's party that touches nothing but its controls plays all evening, unwarned", () => {
  const { room, tv, phone } = partyAtPlay();
  for (let turn = 0; turn < 18; turn++) {
    // No input is sent during an instant replay.
    room.run(10, () => phone.client.liveTick() !== null);
    phone.hold({ swing: turn % 2 === 0 });
    room.run(0.3);
    passMinutes(room, 20);
    expect([room.party.phase.name, newsFor(tv), tv.goodbye]).toEqual(["playing", null, undefined]);
  }
});

test("a match that everyone has walked away from is closed with no result", () => {
  const { room, tv, phone } = partyAtPlay();
  passMinutes(room, IDLE_MINUTES);
  expect([tv.goodbye.reason, phone.goodbye.reason, room.results]).toEqual(["ended", "ended", []]);
});

test("a restart gives a room its whole wait again", () => {
  const room = new VirtualRoom("air-hockey");
  room.join("Ada");
  passMinutes(room, IDLE_MINUTES - 1);
  room.restart();
  const back = room.join("Ada", { resuming: true });
  passMinutes(room, 1);
  expect([newsFor(back), back.goodbye]).toEqual([null, undefined]);
});
