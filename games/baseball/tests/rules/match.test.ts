import { createBotMatch, TICK, ticksIn } from "fieldhouse/rules";
import { publicWorld } from "fieldhouse/testing";
import { describe, expect, test } from "vitest";
import { describeCall, describeTiming } from "../../rules/commentary.ts";
import { flightTicks } from "../../rules/duel/pitch.ts";
import { PITCH_TYPES } from "../../rules/duel/pitch-types.ts";
import { SWING_TICKS } from "../../rules/duel/swing.ts";
import { baseball } from "../../rules/game.ts";
import { TIME_OUT_TICKS } from "../../rules/match/orders.ts";
import { quickGame } from "../../rules/quick-game.ts";
import { pitcherUp } from "../../rules/scorebook/book.ts";
import { bullpen } from "../../rules/scorebook/lineup.ts";
import { currentPitcher } from "../../rules/scorebook/matchup.ts";
import { fixtureOf, sheetFor } from "../../rules/sheet.ts";
import { TEAMS } from "../../rules/teams/league.ts";
import { Ballgame, expectBalanced, fixtureWith, TUNING } from "./ballgame.ts";

const SURE_CONTACT = { wildness: 0, sweetSpot: 3 };
const repertoire = (game) => currentPitcher(fixtureOf(game.setup), game.state.book).pitches;

/** A perfectly timed swing whose flick reaches the server `delay` ticks after it began. */
function swingOnTime(game, delay = 0) {
  // The finger lifts between swings, or two that fell on one tick of the cycle would be one.
  game.hold(0, {});
  game.run(Math.round(flightTicks(game.state.pitch)) - SWING_TICKS + delay);
  game.flick(0, {}, delay);
  game.untilPhase("call");
}

describe("a pitch", () => {
  test("is secret until 300 ms before its release", () => {
    const seenByBatter = (values) => {
      const game = new Ballgame();
      game.untilPhase("ready");
      game.flick(1, values);
      const seen = [];
      game.until(({ pitchKnown }) => pitchKnown || !seen.push(publicWorld(baseball, game.world)));
      expect(game.untilPhase("pitch")).toBe(ticksIn(0.3));
      return seen;
    };
    expect(seenByBatter({ slot: 1, aimX: 1, quality: 2 })).toEqual(seenByBatter({ aimY: -1 }));
  });

  test("is of the type that the controls or the menu chose, if the pitcher has it", () => {
    const game = new Ballgame();
    const types = repertoire(game);
    game.pitch({ slot: 1 });
    expect(game.state.pitch.type).toBe(types[1]);
    game.command(1, "pitch", PITCH_TYPES.indexOf(types[2]));
    game.pitch({ slot: 1 });
    expect(game.state.pitch.type).toBe(types[2]);
    game.command(1, "pitch", PITCH_TYPES.findIndex((type) => !types.includes(type)));
    game.pitch({ slot: types.length });
    expect(game.state.pitch.type).toBe(types[0]);
  });

  test("is lobbed in when the pitch clock runs out", () => {
    const game = new Ballgame();
    game.untilPhase("ready");
    expect(game.untilPhase("windup")).toBe(ticksIn(TUNING.pitchClock));
  });
});

describe("a swing", () => {
  const outcome = (delay) => {
    const game = new Ballgame({ tuning: SURE_CONTACT });
    game.pitch();
    swingOnTime(game, delay);
    return { swing: game.state.swing, hit: game.state.play.hit, book: game.state.book };
  };

  test("counts from when the flick began, even if it arrives 300 ms later", () => {
    expect(outcome(0).swing.kind).toBe("contact");
    expect(describeTiming(outcome(0).swing.timing)).toBe("Perfect");
    expect(outcome(ticksIn(0.3))).toEqual(outcome(0));
  });

  test("cannot be backdated further", () => {
    expect(outcome(ticksIn(0.3) + 4).swing.timing).toBeCloseTo(outcome(0).swing.timing + 4 * TICK);
    expect(outcome(ticksIn(0.6))).toMatchObject({ swing: { kind: "none" }, book: { strikes: 1 } });
  });

  test("a hold bunts at a strike, and lets a ball go by", () => {
    const game = new Ballgame({ tuning: SURE_CONTACT });
    game.hold(0, { hold: true });
    game.pitch({ aimX: 1 });
    game.untilPhase("call");
    expect(game.state.call.kind).toBe("ball");
    game.pitch();
    game.untilPhase("play");
    expect(game.state.play.hit.bunt).toBe(true);
    expect(game.state.play.hit.speed).toBeLessThan(15);
  });
});

describe("managing", () => {
  test("a pitcher is changed between pitches, and not during one", () => {
    const game = new Ballgame();
    const [reliever] = bullpen(game.state.book.clubs[1]);
    game.pitch();
    game.command(1, "relieve", reliever);
    expect(pitcherUp(game.state.book)).not.toBe(reliever);
    game.untilPhase("ready");
    game.command(1, "relieve", reliever);
    expect(pitcherUp(game.state.book)).toBe(reliever);
  });

  test("a time-out holds the pitch, only its caller ends it early, and there are two a half", () => {
    const game = new Ballgame();
    game.untilPhase("ready");
    game.command(0, "time", 1);
    game.command(1, "time", 0);
    game.flick(1);
    expect(game.untilPhase("windup")).toBeGreaterThan(TIME_OUT_TICKS);
    game.command(0, "time", 1);
    game.command(0, "time", 0);
    game.command(0, "time", 1);
    expect([game.state.timeOut, game.state.timeOutsTaken[0]]).toEqual([0, 2]);
  });
});

test("batting practice throws the chosen pitch for ever, and measures each hit", () => {
  const options = { mode: "practice", pitches: "curve" };
  const game = new Ballgame({ options, tuning: SURE_CONTACT });
  for (let pitch = 0; pitch < 40; pitch++) {
    game.untilPhase("pitch");
    expect(game.state.pitch.type).toBe(pitch <= 20 ? "curve" : "sinker");
    swingOnTime(game);
    if (pitch === 20) game.command(0, "pitch", PITCH_TYPES.indexOf("sinker"));
  }
  expect(game.state.practice.swings).toBe(40);
  expect(game.state.practice.longest).toBeGreaterThan(100);
  expect(describeCall(game.state, game.setup)).toMatch(/^\d+ ft$/);
  expect([game.match.outcome(), game.state.book.outs]).toEqual([null, 0]);
});

describe("a skipped game", () => {
  test.each([
    [1, ["normal", "normal"], { innings: "9" }],
    [2, ["hard", "easy"], { innings: "6", hitter: "designated", away: "yetis" }],
    [3, ["easy", "normal"], { innings: "3", home: "drones" }],
  ])(
    "has the same scorebook as the one played tick by tick from seed %i",
    (seed, bots, options) => {
      const match = createBotMatch(baseball, { bots, options }, seed);
      while (!match.outcome()) match.step();
      const book = quickGame(fixtureOf(match.setup), seed, { levels: bots });
      expect(match.world.state.book).toEqual(book);
      expect(match.outcome().scores).toEqual(book.clubs.map(({ runs }) => runs));
    },
  );

  test("has a box score that balances, whoever is at home", () => {
    for (let seed = 0; seed < 100; seed++) {
      const teams = [TEAMS[seed % 16], TEAMS[seed * 7 % 15]];
      const fixture = fixtureWith({ teams, home: seed % 2, designatedHitter: seed % 3 === 0 });
      expectBalanced(fixture, quickGame(fixture, seed));
    }
  });
});

describe("a sheet", () => {
  const sheet = sheetFor(TEAMS[0], TEAMS[1]);

  test("resumes a game from its book, even one saved between the third out and the next half", () => {
    const match = createBotMatch(baseball, { bots: ["normal", "normal"] }, 4);
    const { book } = match.world.state;
    while (book.inning < 2 || book.outs < 3) match.step();
    const saved = { ...sheet, resume: structuredClone(book) };
    expect(baseball.acceptsSheet(saved)).toBe(true);
    const resumed = new Ballgame({ sheet: saved, options: { innings: "9" } });
    expect(resumed.state.book).toMatchObject({ inning: 2, batting: 1, outs: 0, clubs: book.clubs });
    expectBalanced(fixtureOf(resumed.setup), quickGame(fixtureOf(resumed.setup), 1));
    expect(saved.resume).toEqual(book);
  });

  test("is refused if it could not be played", () => {
    const { book } = new Ballgame().state;
    const [away, home] = book.clubs;
    const books = [{}, { ...book, strikes: 3 }, { ...book, clubs: [away] }, {
      ...book,
      clubs: [away, { ...home, posts: home.posts.with(0, 3) }],
    }];
    const faults = [{ home: 2 }, { starters: [0, 9] }, { teams: [TEAMS[0], {}] }];
    for (const fault of [...faults, ...books.map((resume) => ({ resume }))]) {
      expect(baseball.acceptsSheet({ ...sheet, ...fault })).toBe(false);
    }
    expect([null, "sheet", sheet].map(baseball.acceptsSheet)).toEqual([false, false, true]);
  });
});
