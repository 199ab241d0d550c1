/** A player's matches, a page at a time. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Career, MATCHES_PER_PAGE, type PlayedMatch } from "../../shared/protocol/records.ts";
import type { Verdict } from "../../shared/results/verdict.ts";
import { labelOf, reasonOf } from "../../shared/results/verdict-words.ts";
import { boardFor } from "../../shared/sim/card.ts";
import { formatScore, isForfeit } from "../../shared/text/score.ts";
import { caller } from "../browser/identity.ts";
import { findListing } from "../games/registry.ts";
import { callApi } from "../net/api.ts";
import { Change, ReplayLink, When } from "./marks.tsx";
import { Crew } from "./people.tsx";
import { Fault, useAction } from "./requests.tsx";

const VERDICTS: Record<Verdict, string> = {
  won: "Won",
  drew: "Drew",
  lost: "Lost",
  left: "Left",
  solo: "Run",
};
const KINDS = {
  quick: "Quick match",
  private: "With friends",
  practice: "Practice",
  cup: "Fieldhouse Cup",
};

/** Points are set against the other sides', the player's own first. A time stands alone. */
function describeScore({ outcome, side }: PlayedMatch): string {
  if (isForfeit(outcome)) return "Forfeit";
  const { scores, unit } = outcome;
  const isDuel = unit === "points" && scores.length === 2;
  const shown = isDuel ? [scores[side], scores[1 - side]] : [scores[side]];
  return shown.map((score) => score === null ? "Unfinished" : formatScore(score, unit)).join(" – ");
}

/** In a duel that leaving has decided against the score, the score is only a footnote. */
function isForfeitedDuel({ overruled, sides }: PlayedMatch): boolean {
  return overruled && sides.length === 2;
}

function MatchLine({ match, playerId }: { match: PlayedMatch; playerId: string }): JSX.Element {
  const { sides, side, verdict, rating, options } = match;
  const card = findListing(match.game)?.card;
  const board = card && match.kind !== "cup" ? boardFor(card, options) : null;
  const mates = sides[side].filter(({ player }) => player?.id !== playerId);
  const rivals = sides.filter((_, other) => other !== side).flat();
  return (
    <li class="records-entry">
      <span class={`records-verdict ${verdict}`}>{VERDICTS[verdict]}</span>
      <span class="records-who">
        <span class="records-crew">
          <b>{card?.title ?? match.game}</b>
          {mates.length > 0 &&
            [<span key="word" class="muted">with</span>, <Crew key="crew" crew={mates} />]}
          {rivals.length > 0 &&
            [<span key="word" class="muted">vs</span>, <Crew key="crew" crew={rivals} />]}
        </span>
        <small class="muted">
          {board?.label ?? KINDS[match.kind]} · <When time={match.endedAt} />{" "}
          {isForfeitedDuel(match) && `· Played on to ${describeScore(match)} `}
          {match.irregularities.map((name) => (
            <span key={name} class="records-tag" title={reasonOf(name)}>{labelOf(name)}</span>
          ))}
          {match.best && <span class="records-tag gold">Personal best</span>}
        </small>
      </span>
      <span class="records-figure">
        {rating && <Change by={rating.after - rating.before} />}
        <b>{isForfeitedDuel(match) ? "Forfeit" : describeScore(match)}</b>
        {match.replay ? <ReplayLink id={match.replay} /> : <span class="records-replay" />}
      </span>
    </li>
  );
}

export function History({ career }: { career: Career }): JSX.Element {
  const { id } = career.player;
  const [older, setOlder] = useState<PlayedMatch[][]>([]);
  const pages = [career.matches, ...older];
  const more = useAction(async () => {
    const path = `players/${id}/matches?page=${pages.length}`;
    setOlder([...older, await callApi<PlayedMatch[]>(caller(), "GET", path)]);
  });
  return (
    <section>
      <h2>Matches</h2>
      <ul class="records-list card">
        {pages.flat().map((match, at) => <MatchLine key={at} match={match} playerId={id} />)}
      </ul>
      {pages.length * MATCHES_PER_PAGE < career.matchCount && (
        <button type="button" class="button records-more" disabled={more.busy} onClick={more.run}>
          Show older matches
        </button>
      )}
      <Fault action={more} />
    </section>
  );
}
