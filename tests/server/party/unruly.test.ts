/** The ways in which a real party used to get stuck, each played through menus and messages. */

import { describe, expect, test } from "vitest";
import { AWAY_SECONDS, RELOAD_SECONDS } from "../../../server/party/devices.ts";
import { NO_SHOW_SECONDS } from "../../../server/party/match-flow.ts";
import { listingOf } from "../../../server/party/views.ts";
import { Down, Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";
import { byName, CupNight } from "./cup/cup-night.ts";

function livingRoom(names = ["Ada", "Bo"], game = "air-hockey") {
  const room = new VirtualRoom(game);
  const tv = room.join("TV", { role: "screen" });
  return { room, tv, phones: names.map((name) => room.join(name, { role: "phone" })) };
}

const roleOf = (device) => device.client.welcome.value.role;
const partyOf = (device) => device.client.party.value;
const namesOn = (device) => partyOf(device).people.map(({ name }) => name);
const lock = (host) => host.press(/Host options/, /Lock the room/, /Done/);

function request(device, wish) {
  device.client.send(Up.request, wish);
  device.room.run(0.3);
}

describe("a TV whose tab has closed", () => {
  test("is the TV again at once when its browser opens the plain link, even in a locked room", () => {
    const { room, tv, phones: [ada] } = livingRoom();
    lock(ada);
    room.start();
    tv.drop();
    const again = room.join("TV", { key: "a new tab", role: null });
    expect([roleOf(again), namesOn(again)]).toEqual(["screen", ["Ada", "Bo"]]);
    expect([room.party.phase.name, again.client.ownSeats.value]).toEqual(["playing", [0, 1]]);
  });

  test("shows the code on its phones, unless that is hidden", () => {
    const { room, tv, phones: [ada, bo] } = livingRoom();
    tv.drop();
    room.run(0.3);
    expect(JSON.stringify(bo.scene)).toContain("BCDF");
    ada.press(/Host options/, /Hide the code/);
    expect(JSON.stringify(bo.scene)).not.toContain("BCDF");
  });

  test("can be taken over by another browser, which is asked first and enters no cup", () => {
    const night = new CupNight(2);
    night.tv.drop();
    expect(night.room.join("Den", { role: null }).reason).toBe("askScreen");
    const den = night.room.join("Den", { role: "screen" });
    expect(partyOf(den).cup.table.map(({ name }) => name)).toEqual(["Ann", "Bob"]);
    expect(partyOf(den)).toMatchObject({
      tv: "on",
      people: [{ present: true }, { present: true }],
    });
  });

  test("in a locked room, can be taken over only by a browser that was let in", () => {
    const { room, tv, phones: [ada] } = livingRoom();
    room.join("Cy");
    lock(ada);
    tv.drop();
    expect(room.join("Den", { role: "screen" }).reason).toBe("locked");
    const cy = room.join("Cy", { role: "screen" });
    expect([namesOn(cy), ada.person.present, room.party.devices.length])
      .toEqual([["Ada", "Bo"], true, 3]);
  });
});

describe("a player", () => {
  test.each([[["Ada", "Bo"]], [["Ada"]]])(
    "of %j who leaves a match and comes back has their seat",
    (names) => {
      const { room, phones: [ada] } = livingRoom(names);
      room.start();
      request(ada, "leave");
      const back = room.join("Ada", { key: "a new tab", role: "phone" });
      room.run(4);
      back.hold({ shoot: true });
      room.run(0.3);
      expect([back.seat, room.stepped.at(-1)[0]]).toEqual([0, 1]);
    },
  );

  test("who scans the code twice has one place, which the old tab does not take back", () => {
    const { room, phones: [ada, bo] } = livingRoom();
    const second = room.join("Bo", { key: "a second tab", role: "phone" });
    expect([namesOn(ada), bo.goodbye.reason]).toEqual([["Ada", "Bo"], "replaced"]);
    expect(room.join("Bo", { role: "phone", resuming: true }).reason).toBe("replaced");
    room.start();
    expect([room.party.phase.name, second.seat]).toEqual(["playing", 1]);
  });

  test("who opens a TV party's plain link on a phone chooses how to play, and can change", () => {
    const { room } = livingRoom(["Ada"]);
    expect(room.join("Bo", { role: "handheld" }).reason).toBe("askPhone");
    room.join("Bo", { role: "phone" });
    room.start();
    const apart = room.join("Bo", { role: "player" });
    expect([apart.seat, apart.client.ownSeats.value]).toEqual([1, [1]]);
    expect(roleOf(room.join("Bo", { role: "handheld" }))).toBe("player");
    const together = room.join("Bo", { role: "phone" });
    expect([roleOf(together), together.seat]).toEqual(["phone", 1]);
  });

  test("who reloads in a lobby where the others are ready is waited for, but not for long", () => {
    const { room, phones: [ada, bo] } = livingRoom();
    ada.press(/Ready/);
    bo.drop();
    room.run(RELOAD_SECONDS - 2);
    expect(ada.scene.status.text).toMatch(/Waiting a moment for .Bo. to come back/);
    bo.connect();
    room.run(RELOAD_SECONDS);
    expect(room.party.phase.name).toBe("lobby");
    bo.drop();
    room.run(RELOAD_SECONDS + 1);
    expect(room.party.phase.name).toBe("playing");
  });

  test("whom the host removes leaves no name on the scoreboard", () => {
    const { room, tv, phones: [ada] } = livingRoom();
    room.start();
    request(ada, "pause");
    ada.press(/Host options/, /Remove someone/, /^Bo$/, /^Remove$/);
    expect(tv.client.match.value.labels.map(({ name }) => name)).toEqual(["Ada", "Former player"]);
  });
});

describe("each game keeps its set-up", () => {
  function setUp() {
    const { room, phones: [ada, bo] } = livingRoom(["Ada", "Bo"], "volleyball");
    ada.press(/Host options/, /Bots/, /Add to Sky/, /Done/, /Done/, /^Stage/, /Moon/, /Done/);
    const { bots, options } = room.party;
    expect([bots.length, options]).toEqual([1, { stage: "moon" }]);
    return { room, ada, bo, chosen: { game: "volleyball", bots, options } };
  }

  test("through a vote for another game and back", () => {
    const { room, bo, chosen } = setUp();
    bo.press(/^Game/, /Rowing/);
    expect(room.party).toMatchObject({ game: "rowing", bots: [] });
    bo.press(/Volleyball/);
    expect(room.party).toMatchObject(chosen);
  });

  test("through a cup", () => {
    const { room, ada, chosen } = setUp();
    ada.press(/Fieldhouse Cup/, /Sprint/);
    expect(room.party.bots).toEqual([]);
    ada.press(/More/, /Host options/, /End the cup/, /End it/);
    expect(room.party).toMatchObject(chosen);
  });
});

describe("a socket that goes silent with no close", () => {
  test("is noticed in a lobby within a quarter of a minute", () => {
    const { room, phones: [ada, bo] } = livingRoom();
    bo.stalledUntil = Infinity;
    room.run(15);
    expect(partyOf(ada).people.map(({ present }) => present)).toEqual([true, false]);
  });

  test("is told from a hidden tab's, which sends nothing until a message wakes it", () => {
    const { room, phones: [ada, bo] } = livingRoom();
    const update = bo.client.update.bind(bo.client);
    bo.client.update = () => {};
    bo.client.listeners.add(update);
    room.run(60);
    expect(partyOf(ada).people.map(({ present }) => present)).toEqual([true, true]);
    expect(bo.payloads(Down.probe).length).toBeGreaterThan(10);
  });

  test("leaves nobody in a quick match with a bot: they are told, and sent back to the queue", () => {
    const room = new VirtualRoom("air-hockey", { invited: ["Ada", "Bo"], startAtOnce: true });
    const ada = room.join("Ada");
    room.run(NO_SHOW_SECONDS + 1);
    expect([ada.goodbye.reason, room.party.match]).toEqual(["unmatched", null]);
  });
});

test("a spectator who reloads in a locked room is let back in", () => {
  const { room, phones: [ada] } = livingRoom();
  const fan = room.join("Fan", { role: "spectator" });
  lock(ada);
  fan.drop();
  expect(roleOf(room.join("Fan", { role: "spectator" }))).toBe("spectator");
  expect(room.join("Stranger", { role: "spectator" }).reason).toBe("locked");
});

test("hiding the code and listing the room exclude each other", () => {
  const { room, phones: [ada] } = livingRoom();
  ada.press(/Host options/, /List publicly/, /Hide the code/);
  expect([listingOf(room.party), partyOf(ada).codeHidden]).toEqual([null, true]);
  ada.press(/List publicly/);
  expect([listingOf(room.party).code, partyOf(ada).codeHidden]).toEqual(["BCDF", false]);
});

describe("a phone that has locked", () => {
  test("keeps its place and its points for as long as its TV is there", () => {
    const night = new CupNight(2);
    night.playEvent(byName, /Air Hockey/);
    const [ann] = night.people;
    ann.drop();
    night.room.run(2 * AWAY_SECONDS);
    night.tv.drop();
    night.room.run(5);
    night.reconnect([night.tv]);
    expect(night.points).toEqual({ Ann: 12, Bob: 0 });
    night.tv.drop();
    night.room.run(AWAY_SECONDS + 1);
    expect(night.room.party.people.map(({ name }) => name)).toEqual(["Bob"]);
  });

  test("gives way to a newcomer in a full room, once it has long been away", () => {
    const { room, tv, phones } = livingRoom([..."ABCDEFGH"]);
    phones[2].drop();
    expect(room.join("New", { role: "phone" }).reason).toBe("full");
    room.run(AWAY_SECONDS + 1);
    room.join("New", { role: "phone" });
    expect(namesOn(tv)).toEqual([..."ABDEFGH", "New"]);
  });
});
