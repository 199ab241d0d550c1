import { livePlay } from "../../../../shared/games/baseball/match/live-play.ts";
import { resultOf } from "../../../../shared/games/baseball/plays/plan.ts";
import type { Book } from "../../../../shared/games/baseball/rules/book.ts";
import { scorePitch, scorePlay } from "../../../../shared/games/baseball/rules/scoring.ts";
import type { Fixture } from "../../../../shared/games/baseball/sheet.ts";
import { type State, stateLayout } from "../../../../shared/games/baseball/state.ts";
import { clone } from "../../../../shared/sim/values.ts";

/**
 * The scorebook that a game would be resumed from. Once a swing is judged, no player can change
 * what comes of it, so it is scored here ahead of the umpire: leaving undoes no hit and no out.
 */
export function bookToKeep(fixture: Fixture, live: State): Book {
  const state = clone(stateLayout, live);
  const { phase, swing, book } = state;
  if (phase !== "pitch" && phase !== "play") return book;
  if (swing.kind === "miss") scorePitch(fixture, book, "miss");
  if (swing.kind === "contact") {
    const { plan } = livePlay(fixture, state);
    scorePlay(fixture, book, resultOf(plan), plan.forecast.hit.bunt);
  }
  return book;
}
