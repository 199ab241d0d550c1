/** What a party does on finding itself on a new server, with nobody connected. */

import { PAUSE_SECONDS } from "./attendance.ts";
import { markAway } from "./devices.ts";
import type { Effect, MatchFate, Restart } from "./events.ts";
import { enterPhase, forgetMatch, noteIrregularity } from "./match-flow.ts";
import type { Party } from "./party.ts";
import { changeTo, followPlayer } from "./player-changes.ts";
import { isInMatch, presentSeats } from "./queries.ts";

/** Long enough for every page to have reloaded and read it. */
const NEWS_SECONDS = 20;
const NEWS = {
  updated: "The game was updated. This match goes on, unranked.",
  lost: "The game was updated, and that match could not go on. No rating has moved.",
};

export function restart(party: Party, event: Restart, effects: Effect[]): void {
  // A crash may have lost the last save, and with it the count of the ids that have been made.
  party.secret = event.secret;
  party.idleMinutes = 0;
  if (isInMatch(party)) awaitPlayers(party);
  if (party.match) meetFate(party, event.match, effects);
  if (party.phase.name === "gathering") {
    Object.assign(party.phase, { secondsLeft: PAUSE_SECONDS, arranged: event.arranged });
  }
  if (party.cup?.clock) party.cup.clock.secondsLeft = PAUSE_SECONDS;
  for (const device of party.devices) {
    if (device.away?.awaited.secondsLeft !== 0) markAway(device, PAUSE_SECONDS);
  }
  for (const player of event.players) followPlayer(party, changeTo(player), effects);
}

/** A restored match stands still already, so this has no effects. */
function awaitPlayers(party: Party): void {
  const { phase } = party;
  const { seats, before } = phase.name === "regrouping"
    ? phase
    : { seats: presentSeats(party), before: phase.name === "paused" ? phase : null };
  enterPhase(party, { name: "regrouping", secondsLeft: PAUSE_SECONDS, seats, before }, []);
}

function meetFate(party: Party, fate: MatchFate, effects: Effect[]): void {
  const { phase } = party;
  const match = party.match!;
  if (isInMatch(party) && (fate.name === "updated" || fate.name === "lost")) {
    party.news = { text: NEWS[fate.name], secondsLeft: NEWS_SECONDS };
    // Played under two sets of rules, a match is no fair measure of anyone.
    noteIrregularity(match, "updated");
  }
  if (!("setup" in fate)) return forgetMatch(party, effects);
  match.setup = fate.setup;
  // The server may have died before the store had the result, or before it said so.
  if (phase.name === "result" && !phase.result.saved) {
    effects.push({ type: "recordResult", match, outcome: phase.result.outcome });
  }
}
