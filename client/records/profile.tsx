import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Career,
  type GameRating,
  type PersonalBest,
  RATING_BOARD,
} from "../../shared/protocol/records.ts";
import { editionOf } from "../../shared/sim/card.ts";
import { formatScore } from "../../shared/text/score.ts";
import { counted } from "../../shared/text/words.ts";
import { findListing } from "../games/registry.ts";
import { svgAddress } from "../ui/svg-address.ts";
import { Account, RenameForm } from "./account.tsx";
import { boardAddress } from "./board-choice.ts";
import { History } from "./history.tsx";
import { ReplayLink } from "./marks.tsx";
import { PlayerName, Portrait } from "./people.tsx";
import { RatingChart } from "./rating-chart.tsx";
import { useAnswer, Waiting } from "./requests.tsx";
import "./records.css";
import "./profile.css";

/** A long history lies between the top of the page and the account's part. */
function showAccount(): void {
  document.getElementById("account")!.scrollIntoView();
}

function Heading({ career, reload }: { career: Career; reload(): void }): JSX.Element {
  const { player, own, joinedAt, matchCount } = career;
  const [isRenaming, setRenaming] = useState(false);
  const joined = new Date(joinedAt).toLocaleDateString("en", { month: "long", year: "numeric" });
  function stopRenaming(): void {
    setRenaming(false);
    reload();
  }
  return (
    <header class="records-heading card">
      <Portrait character={player.character} />
      <div>
        {isRenaming ? <RenameForm name={player.name} onDone={stopRenaming} /> : (
          <h1>
            <PlayerName player={player} />
          </h1>
        )}
        <p class="muted">
          {counted(matchCount, "match", "matches")} since {joined}
        </p>
      </div>
      {own && !isRenaming && (
        <span class="records-row">
          <button type="button" class="button" onClick={() => setRenaming(true)}>Rename</button>
          <button type="button" class="button" onClick={showAccount}>Devices and data</button>
        </span>
      )}
    </header>
  );
}

function RatingCard({ game, matches, wins, trend }: GameRating): JSX.Element {
  return (
    <div class="card records-rating">
      <h3>
        <a href={boardAddress(game, RATING_BOARD)}>{findListing(game)?.card.title ?? game}</a>
        <small class="muted">Won {wins} of {matches}</small>
      </h3>
      <b>{trend.at(-1)}</b>
      <RatingChart trend={trend} />
    </div>
  );
}

function BestLine(
  { game, board: boardId, edition, withBots, value, replay }: PersonalBest,
): JSX.Element | null {
  const card = findListing(game)?.card;
  const board = card?.boards.find(({ id }) => id === boardId);
  if (!card || !board) return null;
  const earlier = edition < editionOf(board) ? edition : undefined;
  return (
    <li class="records-entry">
      <img class="records-art" src={svgAddress(card.art)} alt="" />
      <span class="records-who">
        <a href={boardAddress(game, boardId, { period: "all", withBots, edition: earlier })}>
          {board.label}
        </a>
        <small class="muted">
          {card.title}
          {withBots && ", with bots"}
          {earlier && `, edition ${earlier} (closed)`}
        </small>
      </span>
      <span class="records-figure">
        <b>{formatScore(value, board.unit)}</b>
        <ReplayLink id={replay} />
      </span>
    </li>
  );
}

function Achievements({ career }: { career: Career }): JSX.Element {
  const { ratings, bests, matchCount, own } = career;
  if (matchCount === 0) {
    return (
      <div class="records-notice card">
        <h2>No matches yet</h2>
        <p class="muted">Results, ratings, best times and replays will gather here.</p>
        {own && <a class="button primary" href="/">Pick a game</a>}
      </div>
    );
  }
  return (
    <>
      {ratings.length > 0 && (
        <section>
          <h2>Ratings</h2>
          <div class="records-cards">
            {ratings.map((rating) => <RatingCard key={rating.game} {...rating} />)}
          </div>
        </section>
      )}
      {bests.length > 0 && (
        <section>
          <h2>Personal bests</h2>
          <ul class="records-list card">
            {bests.map((best, at) => <BestLine key={at} {...best} />)}
          </ul>
        </section>
      )}
      <History key={career.player.id} career={career} />
    </>
  );
}

/** A player's page; without an id, the reader's own. */
export function ProfilePage({ id = "me" }: { id?: string }): JSX.Element {
  const answer = useAnswer<Career>(`players/${encodeURIComponent(id)}`);
  const career = answer.value;
  const [deleted, setDeleted] = useState<Career | null>(null);

  if (!career) {
    return (
      <div class="records">
        <Waiting answer={answer} />
      </div>
    );
  }
  if (career === deleted) {
    return (
      <div class="records">
        <div class="records-notice card" role="status">
          <h1>Your data is deleted</h1>
          <p class="muted">If you play again, you start afresh under a new name.</p>
          <a class="button primary" href="/">Back to the games</a>
        </div>
      </div>
    );
  }
  return (
    <div class="records">
      <Heading career={career} reload={answer.reload} />
      <Achievements career={career} />
      {career.own && <Account onDeleted={() => setDeleted(career)} />}
    </div>
  );
}
