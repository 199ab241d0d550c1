import { describe, expect, test } from "vitest";
import { GAMES } from "../../../../games/rules.ts";
import { PAUSE_SECONDS } from "../../../../server/party/attendance.ts";
import {
  MOST_DECIDERS,
  SCORE_SECONDS,
  WAIT_SECONDS,
} from "../../../../server/party/cup/progress.ts";
import { MOST_LEAVERS } from "../../../../server/party/cup/table.ts";
import { AWAY_SECONDS } from "../../../../server/party/devices.ts";
import { Down, Up } from "../../../../shared/protocol/messages.ts";
import { byName, CupNight, level, NAMES } from "./cup-night.ts";

const DUEL = /Air Hockey/;
const namesIn = (matches) => matches.flatMap(({ sides }) => sides.flat()).filter(Boolean).sort();
const nameOf = (device) => device.arrival.profile.name;

/** A cup whose first event is a duel, at its first draw. */
function atFirstDraw(count, options) {
  const night = new CupNight(count, options);
  night.vote(DUEL);
  return night;
}

function leave(night, device) {
  device.client.send(Up.request, "leave");
  night.room.run(0.3);
}

test.each([2, 3, 4, 5, 6, 7, 8])(
  "%i people each play once in every game, for a podium",
  (count) => {
    const roleOf = (index) => index % 3 === 1 ? "player" : "phone";
    const night = new CupNight(count, { length: /Classic/, roleOf });
    for (const { card } of GAMES.slice(0, 5)) {
      const matches = night.playEvent(byName, card.title);
      expect(new Set(matches.map(({ game }) => game))).toEqual(new Set([card.id]));
      expect(namesIn(matches)).toEqual(NAMES.slice(0, count));
    }
    expect(night.points.Ann).toBe(60);
    while (night.cup.isDecider && night.cup.step === "vote") night.playEvent(byName, DUEL);
    expect(night.cup.step).toBe("podium");
    expect(night.cup.table).toHaveLength(count);
    expect(night.cup.table.filter(({ place }) => place === 0)).toMatchObject([{ name: "Ann" }]);

    for (const device of night.people) device.press(/Back to the lobby/);
    expect(night.tv.client.party.value).toMatchObject({ cup: null, phase: { name: "lobby" } });
    expect(night.room.party.tuning).toEqual({});
  },
);

test("a match is cut short as its card says, and its real result is scored", () => {
  const night = atFirstDraw(3);
  while (night.players.length > 1) night.playHeat(level);
  const name = nameOf(night.players[0]);
  night.startHeat();
  night.room.run(300, () => night.cup.step === "score");
  expect(night.room.party.phase.result.outcome.scores[1]).toBe(4);
  expect(night.cup.table.find((row) => row.name === name)).toMatchObject({ gained: 0 });
  night.room.run(SCORE_SECONDS + 1);
  expect(night.cup.step).not.toBe("score");
});

test("only the host starts a cup, and not alone", () => {
  const night = new CupNight(1, { length: null });
  const [ann] = night.people;
  ann.press(/Fieldhouse Cup/);
  expect(ann.button(/Sprint/)).toBeUndefined();
  expect(night.join("Bob").button(/Fieldhouse Cup/)).toBeUndefined();
  ann.press(/Marathon/);
  expect(night.cup).toMatchObject({ heading: "Event 1 of 7", step: "vote" });
  ann.press(/More/, /Host options/);
  expect([ann.button(/Start now/), ann.button(/Bots/)]).toEqual([undefined, undefined]);
});

describe("voting", () => {
  test("most votes picks the game, and then its stage", () => {
    const night = new CupNight(3);
    const [ann, bob, cy] = night.people;
    ann.press(DUEL);
    bob.press(DUEL, /Rowing/);
    cy.press(/Rowing/);
    expect(night.cup.ballot.subject).toBe("Course");
    ann.press(/Frostwater/);
    for (const device of [bob, cy]) device.press(/Don't mind/);
    night.startHeat();
    expect(night.room.party.match.setup.options).toEqual({ course: "frost", mode: "race" });
  });

  test("a game that has just been played is off the ballot", () => {
    const night = new CupNight(2);
    night.playEvent(byName, DUEL);
    expect(night.cup.ballot.choices.map(({ id }) => id)).toEqual(
      GAMES.map(({ card }) => card.id).filter((id) => id !== "air-hockey"),
    );
  });

  test("the clock starts at the first vote, and nobody can hold the rest up", () => {
    const night = new CupNight(3);
    night.room.run(2 * WAIT_SECONDS);
    expect(night.cup).toMatchObject({ step: "vote", secondsLeft: null });
    night.people[1].press(DUEL);
    night.room.run(WAIT_SECONDS + 1);
    expect(night.cup).toMatchObject({ step: "draw", games: ["air-hockey"] });
  });

  test("only the host can move on early", () => {
    const night = new CupNight(2);
    const [ann, bob] = night.people;
    bob.press(DUEL, /More/);
    expect(bob.button(/Move on now/)).toBeUndefined();
    ann.press(/More/, /Move on now/);
    expect(night.cup.step).toBe("draw");
  });
});

describe("ties", () => {
  test("only the leaders play a decider, and the others stay level", () => {
    const night = new CupNight(4);
    const firstTwoWin = (names) => Number(names.includes("Ann") || names.includes("Bob"));
    for (let event = 0; event < 3; event++) {
      // Only the last event counts, and there the four play side by side.
      night.playEvent(event < 2 ? level : firstTwoWin, [DUEL, /Baseball/, /Trampoline/][event]);
    }
    expect(night.cup.heading).toBe("Decider");
    expect(namesIn(night.playEvent(byName))).toEqual(["Ann", "Bob"]);
    expect(night.cup.step).toBe("podium");
    expect(night.cup.table.map(({ place }) => place)).toEqual([0, 1, 2, 2]);
  });

  test("leaders who cannot be parted share the cup", () => {
    const night = new CupNight(2);
    for (let event = 0; event < 3 + MOST_DECIDERS; event++) night.playEvent(level);
    expect(night.cup.step).toBe("podium");
    expect(night.cup.table.map(({ place }) => place)).toEqual([0, 0]);
  });
});

describe("coming and going", () => {
  test("a newcomer starts level with last place, and plays in the event under way", () => {
    const night = new CupNight(2);
    night.playEvent(level, DUEL);
    night.vote(/Baseball/);
    night.startHeat();
    const cy = night.join("Cy");
    expect(night.points).toEqual({ Ann: 6, Bob: 6, Cy: 6 });
    night.finishHeat(byName);
    for (const device of night.people) device.press(/Continue/);
    expect(night.players).toEqual([cy]);
    night.playHeat(byName);
    expect(night.points).toEqual({ Ann: 18, Bob: 6, Cy: 18 });
  });

  test("someone who leaves is out of the draw, and has their points if they come back", () => {
    const night = new CupNight(4);
    night.playEvent(byName, DUEL);
    night.vote(/Baseball/);
    leave(night, night.people[0]);
    expect(night.cup.heats.flat(2).map(({ bot, name }) => bot ? "bot" : name).sort())
      .toEqual(["Bob", "Cy", "Di", "bot"]);
    expect(night.points.Ann).toBeUndefined();
    night.join("Ann");
    expect(night.points.Ann).toBe(12);
  });

  test("guests who come and go leave nothing behind, and cost no player their points", () => {
    const night = new CupNight(2);
    const { room, tv } = night;
    night.playEvent(byName, DUEL);
    night.vote(/Baseball/);
    leave(night, night.people[0]);
    for (let guests = 0; guests < 2 * MOST_LEAVERS; guests++) {
      tv.client.send(Up.addPerson, null);
      room.run(0.3);
      tv.press(/More/, /Leave/);
    }
    night.join("Ann");
    expect(night.points).toEqual({ Ann: 12, Bob: 0 });
    expect(room.party.cup.entrants).toHaveLength(2);
    expect(tv.client.scenes.value).toEqual({});
  });

  test("of many players who leave, only so many are remembered", () => {
    const night = atFirstDraw(2);
    for (let visit = 0; visit < 2 * MOST_LEAVERS; visit++) leave(night, night.join(`P${visit}`));
    night.playEvent(byName);
    expect(night.room.party.cup.entrants).toHaveLength(2 + MOST_LEAVERS);
    expect(night.points).toEqual({ Ann: 12, Bob: 0 });
  });

  test("a guest who walks out of a match is scored with it", () => {
    const night = new CupNight(1, { length: null });
    night.tv.client.send(Up.addPerson, null);
    night.room.run(0.3);
    night.people.push(night.tv);
    night.people[0].press(/Fieldhouse Cup/, /Sprint/);
    night.vote(DUEL);
    night.startHeat();
    const personId = night.tv.person.id;
    night.room.loop.dispatch({ type: "acted", personId, action: { type: "remove", personId } });
    night.join("Bob");
    night.finishHeat((names) => Number(names.includes("Ann")));
    expect(night.points).toEqual({ Ann: 12, Bob: 0 });
  });

  test("the operator's new name for a player reaches the podium, after they have gone", () => {
    const night = new CupNight(2);
    for (let event = 0; event < 3; event++) night.playEvent(byName);
    leave(night, night.people[0]);
    night.room.rename("Ann", "Polite");
    night.room.run(0.3);
    expect(night.points).toEqual({ Polite: 36, Bob: 0 });
  });

  test("walking out of a match forfeits it, and earns no second try", () => {
    const night = atFirstDraw(2);
    const [ann, bob] = night.people;
    night.startHeat();
    leave(night, bob);
    ann.press(/Take the win/);
    night.join("Bob");
    night.room.run(SCORE_SECONDS + 1);
    expect(night.cup.heading).toBe("Event 2 of 3");
    expect(night.points).toEqual({ Ann: 12, Bob: 0 });
  });

  test("someone whom the host removes is off the table, and the last one plays on with bots", () => {
    const night = atFirstDraw(2);
    night.people[0].press(/More/, /Host options/, /Remove someone/, /Bob/, /^Remove$/);
    night.people[0].press(/Done/, /Done/);
    for (let event = 0; event < 3; event++) night.playEvent(byName);
    expect(night.cup).toMatchObject({ step: "podium", table: [{ name: "Ann", points: 36 }] });
  });

  test("a reload keeps the draw, and the heat waits for it", () => {
    const night = atFirstDraw(4);
    const { heats } = night.cup;
    const [first, second] = night.players;
    second.drop();
    first.press(/Ready/);
    night.reconnect([second]);
    expect(night.cup).toMatchObject({ step: "draw", heats });
    second.press(/Ready/);
    expect(night.cup.step).toBe("play");
  });

  test("a heat with someone away lets the next go first", () => {
    const night = atFirstDraw(4);
    const [[first, second], others] = [night.players, night.waiting];
    second.drop();
    first.press(/Ready/);
    night.room.run(WAIT_SECONDS + 1);
    expect(night.players).toEqual(others);
  });

  test("a heat that its only player deserts is given up, and the cup goes on", () => {
    const night = atFirstDraw(2);
    night.startHeat();
    const cy = night.join("Cy");
    night.finishHeat(byName);
    night.room.run(SCORE_SECONDS + 1);
    night.startHeat();
    cy.drop();
    night.room.run(PAUSE_SECONDS + WAIT_SECONDS + 3);
    expect(night.cup.heading).toBe("Event 2 of 3");
    expect(night.points).toEqual({ Ann: 12, Bob: 0, Cy: 0 });
  });

  test("the podium stands as it was when people go home", () => {
    const night = new CupNight(2);
    for (let event = 0; event < 3; event++) night.playEvent(byName);
    leave(night, night.people[0]);
    expect(night.points).toEqual({ Ann: 36, Bob: 0 });
  });

  test("a cup that everyone has left is over", () => {
    const night = atFirstDraw(2, { roleOf: () => "player" });
    for (const device of night.people) device.drop();
    night.room.run(AWAY_SECONDS - 2);
    expect(night.cup.step).toBe("draw");
    night.room.run(4);
    expect(night.cup).toBeNull();
  });
});

describe("giving up", () => {
  test("a match that the host ends is played again", () => {
    const night = atFirstDraw(2);
    const { heats } = night.cup;
    night.startHeat();
    night.people[0].client.send(Up.request, "pause");
    night.room.run(0.3);
    night.people[0].press(/End match/, /End it/);
    expect(night.cup).toMatchObject({ step: "draw", heats });
  });

  test("the host can end the cup in the middle of a match", () => {
    const night = atFirstDraw(2);
    night.startHeat();
    night.people[0].client.send(Up.request, "pause");
    night.room.run(0.3);
    night.people[0].press(/Host options/, /End the cup/, /End it/);
    expect(night.room.party).toMatchObject({ cup: null, match: null, phase: { name: "lobby" } });
    night.room.start();
    expect(night.room.party.match.irregularities).toEqual([]);
  });
});

describe("cheering", () => {
  test("reaches the TV from those who wait, four times a second at most", () => {
    const night = atFirstDraw(4);
    night.startHeat();
    const [[player], [fan]] = [night.players, night.waiting];
    fan.press(/Go . Sky/, /Horn/);
    for (const device of [player, fan, fan, fan]) {
      device.client.send(Up.cheer, { noise: "drum", side: null });
    }
    night.room.run(0.3);
    fan.client.send(Up.cheer, { noise: "cheer", side: 2 });
    night.room.run(0.3);
    expect(night.tv.payloads(Down.cheer)).toEqual([
      [fan.person.id, { noise: "cheer", side: 1 }],
      [fan.person.id, { noise: "horn", side: null }],
      [fan.person.id, { noise: "drum", side: null }],
    ]);
  });
});

describe("a restart", () => {
  test("at any step leaves the cup as it was, and scores each heat once", () => {
    const night = new CupNight(4);
    const steps = [];
    function restart() {
      const before = night.cup;
      night.restart();
      night.reconnect();
      expect({ ...night.cup, secondsLeft: before.secondsLeft }).toEqual(before);
      steps.push(before.step);
    }
    night.people[1].press(DUEL);
    restart();
    night.vote(DUEL);
    restart();
    night.startHeat();
    restart();
    night.finishHeat(level);
    restart();
    expect(steps).toEqual(["vote", "draw", "play", "score"]);
    expect(Object.values(night.points)).toEqual([6, 6, 0, 0]);
  });

  test("does not let the first one back decide a vote", () => {
    const night = new CupNight(3);
    night.restart();
    night.reconnect([night.tv, night.people[0]]);
    night.people[0].press(DUEL);
    expect(night.cup.step).toBe("vote");
  });

  test("into a version that cannot carry the match over plays that heat again", () => {
    const night = atFirstDraw(2);
    night.startHeat();
    night.restart((saved) => {
      saved.version = "another";
      saved.room.party.match.game = "gone";
    });
    night.reconnect();
    expect(night.cup).toMatchObject({ step: "draw", heading: "Event 1 of 3" });
    expect(night.players).toHaveLength(2);
  });
});
