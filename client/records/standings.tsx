/** One leaderboard: a podium, the list, and the reader's own place. */

import type { JSX } from "preact";
import { DEEPEST_RANK, type Entry, type Leaderboard } from "../../shared/protocol/records.ts";
import type { Board } from "../../shared/sim/card.ts";
import { formatScore } from "../../shared/text/score.ts";
import { Change, ReplayLink, When } from "./marks.tsx";
import { Crew, Portraits } from "./people.tsx";

const PODIUM_PLACES = 3;

function isSameEntry(a: Entry, b: Entry | null): boolean {
  const members = ({ crew }: Entry) => crew.map(({ player }) => player?.id).join();
  return b !== null && a.replay === b.replay && members(a) === members(b);
}

function Line(
  { entry, board, own }: { entry: Entry; board: Board | null; own: boolean },
): JSX.Element {
  const { rank, crew, value, change, replay, achievedAt } = entry;
  return (
    <li class={own ? "records-entry own" : "records-entry"} data-rank={rank}>
      <span class="records-rank">{rank ?? `${DEEPEST_RANK / 1000}k+`}</span>
      <Portraits crew={crew} />
      <span class="records-who">
        <Crew crew={crew} />
        <small>
          {own && <span class="records-tag gold">You</span>} <When time={achievedAt} />
        </small>
      </span>
      <span class="records-figure">
        {change !== null && <Change by={change} />}
        <b>{board ? formatScore(value, board.unit) : value}</b>
        {replay && <ReplayLink id={replay} />}
      </span>
    </li>
  );
}

export function Standings(
  { leaderboard: { entries, own }, board }: { leaderboard: Leaderboard; board: Board | null },
): JSX.Element {
  const lines = (some: Entry[]) =>
    some.map((entry, at) => (
      <Line key={at} entry={entry} board={board} own={isSameEntry(entry, own)} />
    ));
  const isOwnListed = entries.some((entry) => isSameEntry(entry, own));
  return (
    <>
      <ol class="records-podium" aria-label="The top three">
        {lines(entries.slice(0, PODIUM_PLACES))}
      </ol>
      {entries.length > PODIUM_PLACES && (
        <ol class="records-list card" start={PODIUM_PLACES + 1}>
          {lines(entries.slice(PODIUM_PLACES))}
        </ol>
      )}
      {own && !isOwnListed && (
        <ul class="records-list card pinned" aria-label="Your place">{lines([own])}</ul>
      )}
    </>
  );
}
