import { describe, expect, test, vi } from "vitest";
import { AWAY_SECONDS } from "../../../server/party/devices.ts";
import { Up } from "../../../shared/protocol/messages.ts";
import { createBot } from "../../../shared/sim/bots.ts";
import { VirtualRoom } from "../../support/virtual-room.ts";
import { CupNight } from "../party/cup/cup-night.ts";
import * as seeds from "../../../server/base/seeds.ts";

const QUICK = { invited: ["Ada", "Bo"], startAtOnce: true };

function duel(game, changes = {}) {
  vi.spyOn(seeds, "freshSeed").mockReturnValue(1);
  const room = new VirtualRoom(game, changes);
  const [ada, bo] = [room.join("Ada"), room.join("Bo")];
  const fan = room.join("Fan", { role: "spectator" });
  if (changes.startAtOnce) room.run(4);
  else room.start();
  return { room, ada, bo, fan };
}

function send(device, type, payload) {
  device.client.send(type, payload);
  device.room.run(0.3);
}

const partyAt = (device) => device.client.party.value;

function playToTheEnd(room) {
  room.run(600, () => room.party.phase.name === "result");
  room.run(0.3);
}

describe("leaving", () => {
  test.each([["quick", QUICK], ["private", {}]])(
    "loses a %s match, though the bot that took over wins it",
    (_kind, changes) => {
      const { room, ada, bo, fan } = duel("volleyball", changes);
      send(bo, Up.request, "leave");
      ada.press(/with a bot/);
      playToTheEnd(room);
      for (const device of [ada, fan]) {
        expect(partyAt(device).phase.result).toMatchObject({
          outcome: { ranks: [1, 0] },
          verdict: { ranks: [0, 1], overruled: true, seats: ["won", "left"] },
        });
      }
    },
  );

  test("earns nothing in a cup, though the bot that took over wins", () => {
    const night = new CupNight(2);
    night.vote(/Air/);
    night.startHeat();
    const [ann, bob] = night.people;
    send(bob, Up.request, "leave");
    ann.press(/with a bot/);
    night.finishHeat(([name]) => name === "Bob" ? 4 : 0);
    night.join("Bob");
    expect(night.points).toEqual({ Ann: 12, Bob: 0 });
  });

  test("is not what someone does who goes once their own routine is over", () => {
    const { room, ada, bo } = duel("trampoline", { options: { mode: "versus" } });
    const { game, match } = room.runner;
    // Ada's hands are those of a bot, so she is still bouncing when Bo has dropped his performer.
    match.bots[0] = createBot(game, "hard", 0, match.setup, 1);
    room.run(60, () => game.isDone(room.runner.world.state, 1, match.setup));
    send(bo, Up.request, "leave");
    expect(partyAt(ada).phase.name).toBe("playing");
    playToTheEnd(room);
    expect(room.results[0].end).toMatchObject({ leavers: [], covered: [] });
  });

  test("by both players ends a rated match at once, in front of whoever is watching", () => {
    const { room, ada, bo, fan } = duel("air-hockey", QUICK);
    send(bo, Up.request, "leave");
    expect(room.results).toEqual([]);
    send(ada, Up.request, "leave");
    expect(room.results.map(({ end }) => end.leavers)).toEqual([[1]]);
    expect(partyAt(fan).phase.result.verdict.seats).toEqual(["won", "left"]);
    room.close();
    expect(room.results).toHaveLength(1);
  });

  test("by closing both tabs ends it once neither can come back", () => {
    const { room, ada, bo } = duel("air-hockey", QUICK);
    ada.drop();
    room.run(2);
    bo.drop();
    room.run(AWAY_SECONDS - 5);
    expect(room.results).toEqual([]);
    room.run(6);
    expect(room.results.map(({ end }) => [end.outcome.ranks, end.leavers]))
      .toEqual([[[1, 0], [0]]]);
  });

  test("by everyone takes a private room back to its lobby, with no result", () => {
    const { room, ada, bo, fan } = duel("air-hockey");
    for (const device of [ada, bo]) send(device, Up.request, "leave");
    expect([partyAt(fan).phase.name, room.results]).toEqual(["lobby", []]);
  });
});

describe("tuning", () => {
  test("that is reset before a tick is played under it leaves the match standard", () => {
    const { room, ada } = duel("volleyball");
    send(ada, Up.request, "pause");
    send(ada, Up.tune, { pointsToWin: 3 });
    send(ada, Up.tune, {});
    ada.press(/Resume/);
    playToTheEnd(room);
    expect(partyAt(ada).phase.result.verdict)
      .toMatchObject({ irregularities: [], countsFor: { boards: true } });
  });

  test("that was played under is shown to everyone to the end, and not in the rematch", () => {
    const { room, ada, bo, fan } = duel("volleyball");
    send(ada, Up.tune, { pointsToWin: 3 });
    send(ada, Up.tune, {});
    expect([ada, bo, fan].map((device) => partyAt(device).irregularities))
      .toEqual([["tuned"], ["tuned"], ["tuned"]]);
    playToTheEnd(room);
    expect(partyAt(fan).phase.result.verdict)
      .toMatchObject({ irregularities: ["tuned"], countsFor: { boards: false } });
    room.start();
    expect(partyAt(fan).irregularities).toEqual([]);
  });

  test.each([
    ["gravity", 20, []],
    ["startWidth", 5, ["tuned"]],
  ])("of %s, reset in the first countdown, counts if it shaped the start", (name, value, noted) => {
    const room = new VirtualRoom("trampoline", { startAtOnce: true, tuning: { [name]: value } });
    const ada = room.join("Ada");
    send(ada, Up.tune, {});
    room.run(5);
    expect(partyAt(ada).irregularities).toEqual(noted);
  });

  test("by which a cup cuts an event short is standard, and the host's is not", () => {
    const night = new CupNight(2);
    night.vote(/Air/);
    night.startHeat();
    night.room.run(5);
    expect(partyAt(night.tv)).toMatchObject({ tuning: { goalsToWin: 4 }, irregularities: [] });
    send(night.people[0], Up.tune, { goalsToWin: 1 });
    expect(partyAt(night.tv).irregularities).toEqual(["tuned"]);
    night.finishHeat(() => 1);
    expect(night.room.results[0].start.kind).toBe("cup");
  });
});
