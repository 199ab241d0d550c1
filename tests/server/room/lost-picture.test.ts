import { expect, test } from "vitest";
import { PAUSES_EACH } from "../../../server/party/match-flow.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";

const PLAYERS = {
  "someone alone": [{ Ada: "player" }],
  "one of two rivals": [{ Ada: "player", Bo: "player" }],
  "a TV with nobody at its keyboard": [{ TV: "screen", Ada: "phone", Bo: "phone" }],
};

function playing(roles) {
  const room = new VirtualRoom("air-hockey");
  const devices = Object.entries(roles).map(([name, role]) => room.join(name, { role }));
  room.start();
  const report = (device, news) => {
    device.client.send(Up.request, news);
    room.run(0.2);
  };
  return { room, devices, report };
}

test.each(Object.keys(PLAYERS))("the match waits for the lost picture of %s", (who) => {
  const { room, devices, report } = playing(...PLAYERS[who]);
  report(devices[0], "pictureLost");
  const { tick } = room.runner.world;
  room.run(10);
  expect([room.party.phase.pause.reason, room.runner.world.tick]).toEqual(["screen", tick]);

  report(devices[0], "pictureBack");
  room.run(4);
  expect(room.party.phase.name).toBe("playing");
  expect(room.runner.world.tick).toBeGreaterThan(tick);
});

test("a reload mends a lost picture", () => {
  const { room, devices, report } = playing({ Ada: "player" });
  report(devices[0], "pictureLost");
  room.join("Ada");
  room.run(4);
  expect(room.party.phase.name).toBe("playing");
});

test("a spectator's picture holds nobody up", () => {
  const { room, report } = playing({ Ada: "player" });
  report(room.join("Cy", { role: "spectator" }), "pictureLost");
  expect(room.party.phase.name).toBe("playing");
});

test("a rival is held up no more often than by pauses, and then a bot stands in", () => {
  const { room, devices: [ada], report } = playing({ Ada: "player", Bo: "player" });
  for (let pauses = 0; pauses < PAUSES_EACH; pauses++) {
    report(ada, "pictureLost");
    report(ada, "pictureBack");
    room.run(4);
  }
  report(ada, "pictureLost");
  expect([room.party.phase.name, room.party.match.seats[ada.seat].covered]).toEqual([
    "playing",
    true,
  ]);
});
