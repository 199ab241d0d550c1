/** The two players whose duel it is. */

import { tiredness } from "../duel/pitch.ts";
import type { Fixture } from "../sheet.ts";
import { type Batter, batterOf, type Pitcher, pitcherOf } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";
import { batterUp, type Book, pitcherUp } from "./book.ts";
import { pitchesThrown } from "./scoring.ts";

export function currentBatter(fixture: Fixture, book: Book): Batter {
  return batterOf(fixture.teams[book.batting], batterUp(book));
}

export function currentPitcher(fixture: Fixture, book: Book): Pitcher {
  return pitcherOf(fixture.teams[1 - book.batting], pitcherUp(book));
}

/** From 0, fresh, to 1, spent. */
export function currentTiredness(fixture: Fixture, book: Book, tuning: Tuning): number {
  return tiredness(currentPitcher(fixture, book), pitchesThrown(book), tuning);
}
