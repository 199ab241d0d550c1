import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayerFile, PostedScore } from "../../shared/protocol/admin.ts";
import type { PublicPlayer } from "../../shared/protocol/records.ts";
import { editionOf } from "../../shared/sim/card.ts";
import { formatScore } from "../../shared/text/score.ts";
import { counted } from "../../shared/text/words.ts";
import { findListing } from "../games/registry.ts";
import { ReplayLink, When } from "../records/marks.tsx";
import { PlayerName, Portrait } from "../records/people.tsx";
import { Fault, useAction } from "../records/requests.tsx";
import { callAdmin, useListing } from "./calls.ts";
import { Blank, Drastic, SearchField } from "./parts.tsx";

function ScoreRow({ player, score }: { player: PublicPlayer; score: PostedScore }): JSX.Element {
  const card = findListing(score.game)?.card;
  const board = card?.boards.find(({ id }) => id === score.board);
  const value = formatScore(score.value, board?.unit ?? "points");
  return (
    <li class="records-entry">
      <div class="records-who">
        {card?.title ?? score.game}: {board?.label ?? score.board}
        {score.edition < editionOf(board) && `, edition ${score.edition}`}
        <When time={score.achievedAt} />
      </div>
      <span class="records-figure">
        <b>{value}</b>
        <ReplayLink id={score.matchId} />
      </span>
      <Drastic
        label="Remove"
        question={`Take ${value} off the leaderboards for good?`}
        work={() => callAdmin("DELETE", `players/${player.id}/scores/${score.matchId}`)}
      />
    </li>
  );
}

function Renaming({ player, onDone }: { player: PublicPlayer; onDone(): void }): JSX.Element {
  const [name, setName] = useState(player.name);
  const saving = useAction(() =>
    callAdmin("PUT", `players/${player.id}/name`, { name }).then(onDone)
  );
  function submit(event: Event): void {
    event.preventDefault();
    saving.run();
  }
  return (
    <form class="records-row" onSubmit={submit}>
      <input
        class="field"
        aria-label="New name"
        value={name}
        onInput={({ currentTarget }) => setName(currentTarget.value)}
      />
      <button type="submit" class="button primary" disabled={saving.busy}>Save</button>
      <Fault action={saving} />
    </form>
  );
}

function PlayerRow({ player, matchCount, banned, scores }: PlayerFile): JSX.Element {
  const [isRenaming, setRenaming] = useState(false);
  return (
    <li class="records-entry">
      <Portrait character={player.character} />
      <div class="records-who">
        <a href={`/player/${player.id}`}>
          <PlayerName player={player} />
        </a>
        <small class="muted">
          {counted(matchCount, "match", "matches")}{" "}
          {banned && <span class="records-tag banned">banned</span>}
        </small>
      </div>
      <button
        type="button"
        class="button"
        aria-expanded={isRenaming}
        onClick={() => setRenaming(!isRenaming)}
      >
        Rename
      </button>
      <Drastic
        label={banned ? "Lift ban" : "Ban"}
        question={banned ? `Let ${player.name} play again?` : `Ban ${player.name} from every room?`}
        work={() => callAdmin("PUT", `players/${player.id}/ban`, { banned: !banned })}
      />
      {isRenaming && <Renaming player={player} onDone={() => setRenaming(false)} />}
      {scores.length > 0 && (
        <details>
          <summary>Scores ({scores.length})</summary>
          <ul>
            {scores.map((score) => (
              <ScoreRow key={score.board + score.matchId} player={player} score={score} />
            ))}
          </ul>
        </details>
      )}
    </li>
  );
}

export function Players(
  { search, onSearch }: { search: string; onSearch(search: string): void },
): JSX.Element {
  const [banned, setBanned] = useState(false);
  const query = new URLSearchParams({ search, banned: String(banned) });
  const listing = useListing<PlayerFile[]>(`players?${query}`);
  return (
    <section id="players">
      <header>
        <h2>Players</h2>
        <label class="muted">
          <input type="checkbox" checked={banned} onChange={() => setBanned(!banned)} /> Banned only
        </label>
        <SearchField label="Name or #number" value={search} onChange={onSearch} />
      </header>
      {listing.value?.length
        ? (
          <ul class="records-list card">
            {listing.value.map((file) => <PlayerRow key={file.player.id} {...file} />)}
          </ul>
        )
        : <Blank listing={listing} empty="No player was found." />}
    </section>
  );
}
