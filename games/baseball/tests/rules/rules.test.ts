import { describe, expect, test } from "vitest";
import { batterUp, pitcherUp } from "../../rules/scorebook/book.ts";
import { boxScore } from "../../rules/scorebook/box-score.ts";
import { addCount, MOST_INNINGS, readCount } from "../../rules/scorebook/counts.ts";
import { bench, bullpen, makeChange, openBook } from "../../rules/scorebook/lineup.ts";
import { currentBatter } from "../../rules/scorebook/matchup.ts";
import { changeSides, OUT, scorePitch, scorePlay } from "../../rules/scorebook/scoring.ts";
import { BATTERS, DESIGNATED_HITTER, NOBODY } from "../../rules/teams/team.ts";
import { expectBalanced, fixtureWith } from "./ballgame.ts";

function newGame(changes = {}) {
  const fixture = fixtureWith({ innings: 3, ...changes });
  const book = openBook(fixture);
  const pitch = (call, times = 1) =>
    Array.from({ length: times }, () => scorePitch(fixture, book, call)).at(-1);
  const play = (credit, bases, ends) => scorePlay(fixture, book, { credit, bases, ends }, false);
  return {
    fixture,
    book,
    pitch,
    play,
    foul: (bunt = false) => scorePlay(fixture, book, null, bunt),
    homeRun: () => play("hit", 4, [4, 4, 4, 4]),
    change: (side, name, ...args) => makeChange(book, side, { name, args }),
    occupied: () => book.bases.map(({ player }) => player !== NOBODY),
    box: () => boxScore(fixture, book),
    retire(halves) {
      for (let half = 0; half < halves; half++) {
        while (book.outs < 3) pitch("strike");
        if (!book.final) changeSides(fixture, book);
      }
    },
  };
}

describe("the count", () => {
  test("three strikes are an out, and the next batter starts afresh", () => {
    const { book, pitch } = newGame();
    expect([pitch("ball"), pitch("strike"), pitch("miss"), pitch("miss")])
      .toEqual(["ball", "strike", "miss", "strikeout"]);
    expect([book.outs, book.balls, book.strikes, book.clubs[0].due]).toEqual([1, 0, 0, 1]);
  });

  test("a foul is never the third strike, unless it is bunted", () => {
    const { book, foul } = newGame();
    for (let i = 0; i < 5; i++) foul();
    expect([book.strikes, book.outs]).toEqual([2, 0]);
    expect(foul(true)).toBe("strikeout");
  });

  test("a walk moves only those who are forced, and with the bases full forces in a run", () => {
    const { book, pitch, play, occupied, box } = newGame();
    play("hit", 3, [3, 0, 0, 0]);
    expect(pitch("ball", 4)).toBe("walk");
    expect(occupied()).toEqual([true, false, true]);
    pitch("hitBatter");
    expect([occupied(), book.clubs[0].runs]).toEqual([[true, true, true], 0]);
    pitch("ball", 4);
    expect(book.clubs[0].runs).toBe(1);
    expect(box()[0].batting[3]).toMatchObject({ atBats: 0, walks: 1, runsBattedIn: 1 });
  });
});

describe("the scorer", () => {
  test("gives no at-bat for a sacrifice, and no run batted in on a double play", () => {
    const { play, box } = newGame();
    play("hit", 3, [3, 0, 0, 0]);
    play("hit", 1, [1, 0, 0, 3]);
    play("out", 0, [OUT, OUT, 0, 4]);
    expect(box()[0].batting[2]).toMatchObject({ atBats: 1, runsBattedIn: 0 });
    expect(box()[1].doublePlays).toBe(1);

    const fly = newGame();
    fly.play("hit", 3, [3, 0, 0, 0]);
    fly.play("sacrificeFly", 0, [OUT, 0, 0, 4]);
    expect(fly.box()[0].batting[1]).toMatchObject({ atBats: 0, runsBattedIn: 1 });
  });

  test("charges a run to the pitcher who let the runner on, unearned after an error", () => {
    const { book, pitch, play, homeRun, change, box } = newGame();
    play("error", 0, [1, 0, 0, 0]);
    pitch("hitBatter");
    change(1, "relieve", bullpen(book.clubs[1])[0]);
    homeRun();
    expect(box()[1].pitching).toMatchObject([
      { runs: 2, earnedRuns: 1 },
      { runs: 1, earnedRuns: 1, homeRuns: 1 },
    ]);
    expect(box()[1].errors).toBe(1);
  });

  test("stops a count at 255 and leaves its neighbours alone", () => {
    const words = [0, 0];
    for (let i = 0; i < 300; i++) addCount(words, 3);
    expect([2, 3, 4].map((cell) => readCount(words, cell))).toEqual([0, 255, 0]);
  });
});

describe("the end of a game", () => {
  test("a home side that leads does not bat in the last inning", () => {
    const { fixture, book, retire, homeRun, box } = newGame();
    retire(1);
    homeRun();
    retire(4);
    expect(book.final).toBe(true);
    expect(box().map(({ line }) => line)).toEqual([[0, 0, 0], [1, 0]]);
    expectBalanced(fixture, book);
  });

  test("a level game goes to extra innings, where the home side gets its turn", () => {
    const { book, retire, homeRun } = newGame();
    retire(6);
    homeRun();
    retire(1);
    expect([book.inning, book.final]).toEqual([4, false]);
    retire(1);
    expect(book.final).toBe(true);
  });

  test.each([["hit", 2, [2, 4, 4, 4], 1], ["hit", 4, [4, 4, 4, 4], 4]])(
    "a walk-off %s for %i bases ends it at once, and only a home run wins by more than one",
    (credit, bases, ends, runs) => {
      const { fixture, book, retire, pitch, play } = newGame();
      retire(5);
      pitch("hitBatter", 3);
      play(credit, bases, ends);
      expect([book.final, book.clubs[1].runs]).toEqual([true, runs]);
      expectBalanced(fixture, book);
    },
  );

  test("a game in which nobody can score is a tie in the end", () => {
    const { book, retire } = newGame();
    retire(2 * MOST_INNINGS);
    expect([book.final, book.inning]).toEqual([true, MOST_INNINGS]);
  });

  test("a one-inning game that is level after two is a tie", () => {
    const { book, retire } = newGame({ innings: 1 });
    retire(4);
    expect([book.final, book.inning]).toEqual([true, 2]);
  });
});

describe("the lineup", () => {
  test("the pitcher bats ninth, weakly, unless there is a designated hitter", () => {
    const { fixture, book, pitch } = newGame();
    pitch("hitBatter", 8);
    expect(batterUp(book)).toBe(book.clubs[0].posts[0]);
    expect(currentBatter(fixture, book).power).toBeLessThan(15);
    const { order } = newGame({ designatedHitter: true }).book.clubs[0];
    expect(order).toContain(DESIGNATED_HITTER);
    expect(Math.max(...order)).toBeLessThan(BATTERS);
  });

  test("the order can be changed only until the first batter is done", () => {
    const { book, change, pitch, retire } = newGame();
    const pitcher = book.clubs[0].posts[0];
    expect(change(0, "swap", 8, 0)).toBe(true);
    expect(batterUp(book)).toBe(pitcher);
    pitch("hitBatter");
    expect([change(0, "swap", 1, 2), change(1, "swap", 1, 2)]).toEqual([false, true]);
    retire(1);
    expect(pitcherUp(book)).toBe(pitcher);
  });

  test("a pinch-hitter takes over in the field, and nobody comes back in", () => {
    const { book, change } = newGame();
    const [starter, [spare]] = [batterUp(book), bench(book.clubs[0])];
    expect(change(1, "pinchHit", spare)).toBe(false);
    expect(change(0, "pinchHit", spare)).toBe(true);
    expect([batterUp(book), book.clubs[0].posts[starter + 1]]).toEqual([spare, spare]);
    expect(change(0, "pinchHit", starter)).toBe(false);
  });

  test("batting for the pitcher brings in a reliever, who takes that place in the order", () => {
    const { book, change, pitch, retire } = newGame();
    const [reliever] = bullpen(book.clubs[0]);
    pitch("hitBatter", 8);
    change(0, "pinchHit", bench(book.clubs[0])[0]);
    retire(1);
    expect([pitcherUp(book), book.clubs[0].order[8]]).toEqual([reliever, reliever]);
  });

  test("the last pitcher can be neither relieved nor batted for", () => {
    const { book, change, pitch, retire } = newGame();
    const first = pitcherUp(book);
    for (const player of bullpen(book.clubs[1])) expect(change(1, "relieve", player)).toBe(true);
    expect(change(1, "relieve", first)).toBe(false);
    retire(1);
    pitch("hitBatter", 8);
    expect(change(1, "pinchHit", bench(book.clubs[1])[0])).toBe(false);
  });
});
