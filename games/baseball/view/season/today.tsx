/** The card at the top of a season: the next game, or how it all ended. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { championOf, ROUNDS } from "../../rules/season/bracket.ts";
import { type DueGame, fixtureFor, isRegularSeason, ownGame } from "../../rules/season/calendar.ts";
import type { SeasonView } from "../../rules/season/clubhouse.ts";
import { SCHEDULES } from "../../rules/season/schedule.ts";
import { type Season, teamsOf } from "../../rules/season/season.ts";
import { playAddress } from "../clubhouse/calls.ts";
import { ModeIcon, MODES } from "../clubhouse/modes.tsx";
import { BotPicker, fullName } from "../clubhouse/parts.tsx";
import { Crest } from "../hud/crest.tsx";
import type { Skipper } from "./use-season.ts";
import { describeRecord, describeSeries, describeWhereLeft } from "./wording.ts";

type Props = SeasonView & { skipper: Skipper };

const LONGEST_POST_SEASON = ROUNDS.reduce((days, { hosts }) => days + hosts.length, 0);
const USUAL_SKIP = 10;

function Progress({ skipper: { progress, stop } }: Props): JSX.Element {
  const { done, of } = progress!;
  return (
    <div class="club-row season-skipping" role="status">
      Simulating…
      <progress max={of} value={done || undefined} />
      <button type="button" class="button" onClick={stop}>Stop</button>
    </div>
  );
}

function SkipMany({ season, skipper }: Props): JSX.Element {
  const [count, setCount] = useState(String(USUAL_SKIP));
  const isRegular = isRegularSeason(season);
  const left = isRegular ? SCHEDULES[season.format].length - season.day : LONGEST_POST_SEASON;
  function submit(event: Event): void {
    event.preventDefault();
    skipper.skip(Math.min(Number(count), left));
  }
  return (
    <form class="club-row season-more" onSubmit={submit}>
      {isRegular && (
        <>
          <input
            class="field"
            type="number"
            required
            min={1}
            aria-label="Games to skip"
            value={count}
            onInput={(event) => setCount(event.currentTarget.value)}
          />
          <button type="submit" class="button">Skip games</button>
        </>
      )}
      <button type="button" class="button" onClick={() => skipper.skip(left)}>
        {isRegular ? "Skip to the post-season" : "Skip to the end"}
      </button>
    </form>
  );
}

function Matchup({ season, book, game }: SeasonView & { game: DueGame }): JSX.Element {
  const { series, clubs } = game;
  const fixture = fixtureFor(season, game);
  const notes = [
    series && describeSeries(season, series),
    book && describeWhereLeft(book, fixture),
  ].filter(Boolean);
  return (
    <>
      <h2>
        {series
          ? `${ROUNDS[series.round].name}, game ${series.games.length + 1}`
          : `Game ${season.day + 1} of ${SCHEDULES[season.format].length}`}
      </h2>
      {notes.length > 0 && <p class="muted">{notes.join(" · ")}</p>}
      <div class="season-matchup">
        {fixture.teams.map((team, side) => (
          <div key={side}>
            <Crest team={team} />
            <h3>
              <bdi>{team.name}</bdi>
            </h3>
            {season.runs.length > 0 && <b>{describeRecord(season, clubs[side])}</b>}
            <small class="muted">
              <bdi>{team.pitchers[fixture.starters[side]].name}</bdi> starts
            </small>
          </div>
        ))}
        <span>{book ? book.clubs.map(({ runs }) => runs).join("–") : "at"}</span>
      </div>
    </>
  );
}

function Champions({ season, club }: { season: Season; club: number }): JSX.Element {
  const team = teamsOf(season)[club];
  return (
    <section class="card club-today season-champions" style={{ "--shirt": team.uniform.shirt }}>
      <div>
        <ModeIcon mode={MODES[2]} />
        <Crest team={team} />
      </div>
      <h2>
        <bdi>{fullName(team)}</bdi>
      </h2>
      <p>{club === season.club ? "You are the champions!" : "are the champions."}</p>
      <p class="muted">{describeSeries(season, season.series.at(-1)!)}</p>
    </section>
  );
}

export function Today(props: Props): JSX.Element {
  const { season, book, skipper } = props;
  const champion = championOf(season);
  if (champion !== null) return <Champions season={season} club={champion} />;
  const game = ownGame(season);
  const { shirt } = teamsOf(season)[season.club].uniform;
  return (
    <section class="card club-stack club-today" style={{ "--shirt": shirt }}>
      {game ? <Matchup season={season} book={book} game={game} /> : (
        <>
          <h2>Your season is over</h2>
          <p class="muted">The title is still to be won. See who takes it.</p>
        </>
      )}
      {skipper.progress && <Progress {...props} />}
      <div class="club-stack" hidden={skipper.progress !== null}>
        <div class="club-row season-main">
          {game && (
            <a class="button primary" href={playAddress(season)}>{book ? "Resume" : "Play"}</a>
          )}
          <button type="button" class="button" onClick={() => skipper.skip(1)}>
            {!game ? "Skip a day" : book ? "Skip the rest" : "Skip this game"}
          </button>
        </div>
        <SkipMany {...props} />
        {game && <BotPicker />}
      </div>
      {skipper.fault && <p class="records-fault" role="alert">{skipper.fault}</p>}
    </section>
  );
}
