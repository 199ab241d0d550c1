/** A bot's substitutions. */

import { batterUp, type Book } from "../scorebook/book.ts";
import { bench, bullpen, canPinchHit, type Change } from "../scorebook/lineup.ts";
import { currentTiredness } from "../scorebook/matchup.ts";
import type { Fixture } from "../sheet.ts";
import { BATTERS, hitting, PLAYERS, STARTERS } from "../teams/team.ts";
import type { Tuning } from "../tuning.ts";

const CLOSER = PLAYERS - 1;
/** How tired a pitcher is left in to become, from 0 to 1. */
const HOOK = 0.45;
/** The closer comes in for the last inning with a lead of up to this. */
const SAVE_RUNS = 3;
/** The pitcher is batted for once this share of the game has gone. */
const PINCH_HIT_FROM = 2 / 3;

function pinchHitter(fixture: Fixture, book: Book, side: number): Change | null {
  const due = batterUp(book) >= BATTERS && book.inning > fixture.innings * PINCH_HIT_FROM;
  if (!due || !canPinchHit(book, side)) return null;
  const { batters } = fixture.teams[side];
  const [best] = bench(book.clubs[side]).sort((a, b) => hitting(batters[b]) - hitting(batters[a]));
  return { name: "pinchHit", args: [best] };
}

function reliever(fixture: Fixture, book: Book, side: number, tuning: Tuning): Change | null {
  const lead = book.clubs[side].runs - book.clubs[1 - side].runs;
  const save = book.inning >= fixture.innings && lead > 0 && lead <= SAVE_RUNS;
  const tired = currentTiredness(fixture, book, tuning);
  if (!save && tired < HOOK) return null;
  const arms = bullpen(book.clubs[side]);
  if (save && arms.includes(CLOSER)) return { name: "relieve", args: [CLOSER] };
  // A resting starter is used only when the pitcher has nothing left.
  const willing = arms.length > 0 && tired >= (arms[0] >= BATTERS + STARTERS ? HOOK : 1);
  return willing ? { name: "relieve", args: [arms[0]] } : null;
}

/** Asked before each pitch. It acts only when a new batter comes up. */
export function manage(fixture: Fixture, book: Book, side: number, tuning: Tuning): Change | null {
  if (book.balls + book.strikes > 0) return null;
  return book.batting === side
    ? pinchHitter(fixture, book, side)
    : reliever(fixture, book, side, tuning);
}
