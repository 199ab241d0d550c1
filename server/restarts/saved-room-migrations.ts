/** Brings a saved room up from the format of an earlier release. */

import { findGame } from "../../shared/games/registry.ts";
import { isTuned } from "../../shared/protocol/standard-tuning.ts";
import { verdictOf } from "../../shared/protocol/verdict.ts";
import { factsOf } from "../results/judging.ts";
import type { SavedRoom } from "./saved-room.ts";

/** Format 2 kept one flag for all that unranks a match, and raised it for a cup's own tuning too. */
function addVerdict({ party, match: saved }: SavedRoom): void {
  const { match, phase } = party;
  if (!match || !saved) return;
  const card = findGame(match.game)?.card ?? {};
  const wasFlagged = "tuned" in saved && saved.tuned === true;
  const hasChanges = Object.keys(party.tuning).length > 0;
  const isCupEvent = party.cup !== null && hasChanges && !isTuned(card, party.tuning, true);
  match.irregularities = wasFlagged && !isCupEvent ? ["tuned"] : [];
  if (party.cup) saved.start.kind = "cup";
  if (phase.name !== "result") return;

  const { result } = phase;
  const end = { ...result, leavers: saved.gone, irregularities: match.irregularities };
  result.verdict = verdictOf(factsOf({ ...match, kind: saved.start.kind }, end));
  if (result.saved) result.saved.listings = [];
}

/** Format 2 knew nothing of networks, nor of when someone went: that is taken to be just now. */
function addRatingFacts({ party, match: saved }: SavedRoom): void {
  party.networks = [];
  for (const [index, seat] of party.match?.seats.entries() ?? []) {
    seat.network = null;
    seat.goneAt = saved?.gone.includes(index) ? saved.world.tick : null;
  }
  const result = party.phase.name === "result" ? party.phase.result : null;
  if (result?.saved) result.saved.discounts = result.saved.ratings.map(() => null);
}

/** Changes `room`, which was saved in format 2, into format 3. */
export function migrateFrom2(room: SavedRoom): void {
  addVerdict(room);
  addRatingFacts(room);
}
