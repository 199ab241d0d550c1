import type { JSX } from "preact";
import type { PartyView } from "../../shared/protocol/party-view.ts";
import { labelOf } from "../../shared/results/verdict-words.ts";
import { isTuned } from "../../shared/tuning/standard-tuning.ts";
import { findListing } from "../games/registry.ts";

/** Marks a match that does not count, and warns of one that will not once play goes on. */
export function RulesTag({ party }: { party: PartyView }): JSX.Element | null {
  const { game, tuning, cup, phase, irregularities } = party;
  const willBeTuned = phase.name !== "result" &&
    isTuned(findListing(game)!.card, tuning, cup !== null);
  const shown = irregularities.at(0) ?? (willBeTuned ? "tuned" : null);
  return shown && <b class="rules-tag">{labelOf(shown)}</b>;
}
