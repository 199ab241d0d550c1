import { clone } from "fieldhouse/rules";
import { livePlay } from "../../rules/match/live-play.ts";
import { resultOf } from "../../rules/plays/plan.ts";
import type { Book } from "../../rules/scorebook/book.ts";
import { scorePitch, scorePlay } from "../../rules/scorebook/scoring.ts";
import type { Fixture } from "../../rules/sheet.ts";
import { type State, stateLayout } from "../../rules/state.ts";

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
