/** Who plays whom, and under which rules. */

import type { Setup } from "fieldhouse/rules";
import type { Book } from "./scorebook/book.ts";
import { findTeam, TEAMS } from "./teams/league.ts";
import type { Team } from "./teams/team.ts";

/** Baseball's `Setup.sheet`. */
export interface Sheet {
  /** By side. */
  teams: [Team, Team];
  /** The side that bats last. */
  home: number;
  /** By side: which of `Team.pitchers` starts. */
  starters: [number, number];
  /** A game in progress to carry on with: `state.book`, from any tick. */
  resume?: Book;
}

/** A sheet and the rules: all that stays the same throughout a game. */
export interface Fixture extends Sheet {
  innings: number;
  designatedHitter: boolean;
}

/** Between two teams, the first as the visitors, each with its third-best starter. */
export function sheetFor(away: Team, home: Team): Sheet {
  return { teams: [away, home], home: 1, starters: [2, 2] };
}

const fixtures = new WeakMap<Setup, Fixture>();

/** With no sheet, the options name the teams. */
export function fixtureOf(setup: Setup): Fixture {
  let fixture = fixtures.get(setup);
  if (!fixture) {
    const { away, home, innings, hitter } = setup.options;
    const sheet = setup.sheet as Sheet | undefined ??
      sheetFor(findTeam(away) ?? TEAMS[0], findTeam(home) ?? TEAMS[1]);
    fixture = { ...sheet, innings: Number(innings), designatedHitter: hitter === "designated" };
    fixtures.set(setup, fixture);
  }
  return fixture;
}

export function isPractice(setup: Setup): boolean {
  return setup.options.mode === "practice";
}
