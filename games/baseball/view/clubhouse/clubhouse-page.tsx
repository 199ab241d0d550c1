/** The way in: start something, carry on with something, or work on a team. */

import { Waiting } from "fieldhouse/view";
import type { JSX } from "preact";
import {
  type Clubhouse,
  MOST_TEAMS,
  PAGES,
  seasonPage,
  type SeasonView,
} from "../../rules/season/clubhouse.ts";
import { teamsOf } from "../../rules/season/season.ts";
import type { Team } from "../../rules/teams/team.ts";
import { Crest } from "../hud/crest.tsx";
import { describeProgress, describeTerms, describeWhereLeft } from "../season/wording.ts";
import { editorAddress, playAddress, useClubhouse } from "./calls.ts";
import "./clubhouse.css";
import { ModeIcon, MODES } from "./modes.tsx";
import { fullName, StrengthBars } from "./parts.tsx";
import { Scorecard } from "./scorecard.tsx";

function SeasonCard({ season, book }: SeasonView): JSX.Element {
  const team = teamsOf(season)[season.club];
  return (
    <a class="card club-link club-title" href={seasonPage(season.id)}>
      <Crest team={team} />
      <div>
        <h3>
          <bdi>{fullName(team)}</bdi>
        </h3>
        <p>{describeProgress(season)}{book && " · game under way"}</p>
        <p class="muted">{describeTerms(season)}</p>
      </div>
    </a>
  );
}

function SingleGameCard({ game, book }: NonNullable<Clubhouse["single"]>): JSX.Element {
  const [away, home] = game.fixture.teams;
  return (
    <section class="card club-stack club-single">
      <h2>
        <bdi>{away.name}</bdi> at <bdi>{home.name}</bdi>
      </h2>
      <p class="muted">
        Single game · {book ? describeWhereLeft(book, game.fixture) : "Not started"}
      </p>
      {book && <Scorecard fixture={game.fixture} book={book} />}
      {!book?.final && (
        <div class="club-row">
          <a class="button primary" href={playAddress(game)}>{book ? "Resume" : "Play"}</a>
        </div>
      )}
    </section>
  );
}

function TeamCard({ team }: { team: Team }): JSX.Element {
  return (
    <a class="card club-link club-stack" href={editorAddress(team.id)}>
      <div class="club-title">
        <Crest team={team} />
        <div>
          <h3>
            <bdi>{fullName(team)}</bdi>
          </h3>
          <p class="muted">Edit the team</p>
        </div>
      </div>
      <StrengthBars team={team} />
    </a>
  );
}

function Belongings({ seasons, single, teams }: Clubhouse): JSX.Element {
  return (
    <>
      {seasons.length > 0 && (
        <section class="club-stack">
          <h2>Your seasons</h2>
          <div class="club-grid">
            {seasons.map((view) => <SeasonCard key={view.season.id} {...view} />)}
          </div>
        </section>
      )}
      {single && <SingleGameCard {...single} />}
      <section class="club-stack">
        <h2>Your teams</h2>
        <div class="club-grid">
          {teams.map((team) => <TeamCard key={team.id} team={team} />)}
          {teams.length < MOST_TEAMS && (
            <a class="card club-link club-vacancy" href={editorAddress()}>
              <h3>+ Make a team</h3>
              <p class="muted">Name it, design its uniform and set every player’s stats.</p>
            </a>
          )}
        </div>
      </section>
    </>
  );
}

export function ClubhousePage(): JSX.Element {
  const answer = useClubhouse();
  return (
    <div class="club">
      <h1>Baseball: teams and seasons</h1>
      <div class="club-grid">
        {MODES.map((mode) => (
          <a
            key={mode.id}
            class="card club-link club-title club-mode"
            data-mode={mode.id}
            href={`${PAGES}/new?mode=${mode.id}`}
          >
            <ModeIcon mode={mode} />
            <div>
              <h2>{mode.title}</h2>
              <p>{mode.blurb}</p>
            </div>
          </a>
        ))}
      </div>
      {answer.value ? <Belongings {...answer.value} /> : <Waiting answer={answer} />}
      <p class="muted">
        See how each hit is fielded, step by step, in the{" "}
        <a href={`${PAGES}/plays`}>play inspector</a>.
      </p>
    </div>
  );
}
