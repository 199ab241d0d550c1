/** Tells a screen reader what the page shows only as a picture: the room's phase, and the score. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchView, PartyView } from "../../shared/protocol/party-view.ts";
import { explainVerdict } from "../../shared/results/verdict-words.ts";
import { findListing } from "../games/registry.ts";
import type { RoomClient } from "../net/room-client.ts";

/** A score that runs, as points do, is read no more often than it can be said. */
const SCORE_EVERY_MS = 2000;
const LIST = new Intl.ListFormat("en");

function phaseWords({ phase, game, people }: PartyView, match: MatchView | null): string {
  const { title } = findListing(match?.game ?? game)!.card;
  switch (phase.name) {
    case "lobby":
      return `In the lobby: ${
        people.filter(({ ready }) => ready).length
      } of ${people.length} ready.`;
    case "playing":
      return `${title} is on.`;
    case "paused":
      return "Play has stopped.";
    case "result": {
      const { verdict } = phase.result;
      const { ranks } = verdict;
      const first = match?.labels.filter((_, seat) => ranks[match.setup.sides[seat]] === 0) ?? [];
      const won = ranks.some((rank) => rank > 0) && first.length > 0;
      return [
        `${title} is over.`,
        ...won ? [`Won by ${LIST.format(first.map(({ name }) => name))}.`] : [],
        ...explainVerdict(verdict, match?.labels ?? []),
      ].join(" ");
    }
  }
}

/** The line that a party phone shows, from the last state that the server has confirmed. */
function scoreWords({ predictor, cue, ownSeats, party }: RoomClient): string {
  if (party.peek()?.phase.name !== "playing") return "";
  const state = predictor?.timeline.latestSnapshot?.state;
  if (!predictor || !state) return cue.peek()?.status ?? "";
  return predictor.game.cue(state, ownSeats.peek()[0] ?? 0, predictor.setup).status;
}

export function Announcer(
  { client, party }: { client: RoomClient; party: PartyView },
): JSX.Element {
  const score = useSignal("");
  useEffect(() => {
    const poll = setInterval(() => score.value = scoreWords(client), SCORE_EVERY_MS);
    return () => clearInterval(poll);
  }, []);
  return (
    <div class="unseen announcer">
      <p aria-live="polite" aria-atomic="true">{phaseWords(party, client.match.value)}</p>
      <p aria-live="polite" aria-atomic="true">{score.value && `Score: ${score.value}`}</p>
    </div>
  );
}
