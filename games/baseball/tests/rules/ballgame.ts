/** Games to test with, and what must hold of any box score. */

import { createWorld, Match, optionsFrom, tuningFrom } from "fieldhouse/rules";
import { pack } from "fieldhouse/testing";
import { expect } from "vitest";
import { baseball } from "../../rules/game.ts";
import { flickAt, input } from "../../rules/input.ts";
import { boxScore } from "../../rules/scorebook/box-score.ts";
import { sheetFor } from "../../rules/sheet.ts";
import { TEAMS } from "../../rules/teams/league.ts";
import { tuning } from "../../rules/tuning.ts";

export const TUNING = tuningFrom(tuning);

export function fixtureWith(changes = {}) {
  return { ...sheetFor(TEAMS[0], TEAMS[1]), innings: 9, designatedHitter: false, ...changes };
}

/** A match between two people. Side 0 bats first. */
export class Ballgame {
  constructor({ options = {}, sheet = undefined, tuning = {}, seed = 1 } = {}) {
    const sides = options.mode === "practice" ? [0] : [0, 1];
    this.setup = { sides, options: optionsFrom(baseball.card, options), sheet };
    this.match = new Match(baseball, this.setup, createWorld(baseball, this.setup, seed, tuning));
    this.world = this.match.world;
    this.state = this.world.state;
  }

  hold(seat, values) {
    this.match.input(seat, this.world.tick, pack(input, values));
  }

  flick(seat, values = {}, ticksAgo = 0) {
    this.hold(seat, { ...values, flick: flickAt(this.world.tick - ticksAgo) });
  }

  command(seat, name, ...args) {
    this.match.command({ seat, name, args });
    this.match.step();
  }

  run(ticks) {
    for (let i = 0; i < ticks; i++) this.match.step();
  }

  /** Returns how many ticks it took. */
  until(done) {
    const start = this.world.tick;
    while (!done(this.state)) {
      if (this.world.tick - start > 10_000) throw new Error(`Still in ${this.state.phase}.`);
      this.match.step();
    }
    return this.world.tick - start;
  }

  untilPhase(name) {
    return this.until(({ phase }) => phase === name);
  }

  /** Plays on until the ball has just left the pitcher's hand. */
  pitch(values = {}) {
    this.untilPhase("ready");
    this.flick(1 - this.state.book.batting, { quality: 11, ...values });
    this.untilPhase("pitch");
  }
}

const sum = (lines, stat) => lines.reduce((total, line) => total + line[stat], 0);

export function expectBalanced(fixture, book) {
  const clubs = boxScore(fixture, book);
  clubs.forEach(({ batting, line, runs, hits, leftOnBase }, side) => {
    const { pitching } = clubs[1 - side];
    // The scorer's proof: everyone who came to bat scored, was put out or was left on base.
    expect(sum(batting, "plateAppearances")).toBe(runs + sum(pitching, "outs") + leftOnBase);
    expect([line.reduce((a, b) => a + b, 0), sum(batting, "runs"), sum(pitching, "runs")])
      .toEqual([runs, runs, runs]);
    expect(sum(pitching, "hits")).toBe(hits);
    for (const stat of ["walks", "strikeouts", "homeRuns"]) {
      expect(sum(pitching, stat)).toBe(sum(batting, stat));
    }
    expect(Math.max(sum(batting, "runsBattedIn"), sum(pitching, "earnedRuns")))
      .toBeLessThanOrEqual(runs);
    const outsShort = 3 * line.length - sum(pitching, "outs");
    const walkedOff = side === fixture.home && book.batting === side && runs > clubs[1 - side].runs;
    expect(walkedOff ? [0, 1, 2, 3] : [0]).toContain(outsShort);
  });
  const decisions = clubs.flatMap(({ pitching }) =>
    pitching.flatMap((line) => line.decision ?? [])
  );
  expect(decisions.sort()).toEqual(clubs[0].runs === clubs[1].runs ? [] : ["loss", "win"]);
}
