/** The league's leaders, and the figures of the player's own club. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  average,
  earnedRunAverage,
  inningsPitched,
  leaderboards,
  slugging,
  thousandths,
} from "../../rules/season/leaders.ts";
import { type Season, teamsOf } from "../../rules/season/season.ts";
import { type Craft, linesOf, type PlayerLine, type Totals } from "../../rules/season/totals.ts";
import { batterOf } from "../../rules/teams/team.ts";
import { fullName, Picker } from "../clubhouse/parts.tsx";
import { Crest } from "../hud/crest.tsx";
import { type Column, Table } from "./table.tsx";

interface Props {
  season: Season;
  totals: Totals;
}

const BATTING: Column<PlayerLine<"batting">>[] = [
  ["AVG", "Batting average", ({ line }) => thousandths(average(line))],
  ["HR", "Home runs", ({ line }) => line.homeRuns],
  ["RBI", "Runs batted in", ({ line }) => line.runsBattedIn],
  ["AB", "At bats", ({ line }) => line.atBats],
  ["H", "Hits", ({ line }) => line.hits],
  ["R", "Runs", ({ line }) => line.runs],
  ["BB", "Walks", ({ line }) => line.walks],
  ["SO", "Strikeouts", ({ line }) => line.strikeouts],
  ["SLG", "Slugging", ({ line }) => thousandths(slugging(line))],
];

const PITCHING: Column<PlayerLine<"pitching">>[] = [
  ["ERA", "Earned run average", ({ line }) => line.outs ? earnedRunAverage(line).toFixed(2) : "–"],
  ["W", "Wins", ({ line }) => line.wins],
  ["L", "Losses", ({ line }) => line.losses],
  ["IP", "Innings pitched", ({ line }) => inningsPitched(line.outs)],
  ["H", "Hits", ({ line }) => line.hits],
  ["BB", "Walks", ({ line }) => line.walks],
  ["SO", "Strikeouts", ({ line }) => line.strikeouts],
];

export function Leaders({ season, totals }: Props): JSX.Element {
  const teams = teamsOf(season);
  return (
    <div class="club-grid">
      {leaderboards(totals, season.rules.innings).map(({ title, leaders }) => (
        <section key={title} class="card club-stack">
          <h3>{title}</h3>
          {leaders.length === 0 && <p class="muted">Nobody yet.</p>}
          <ol class="season-leaders">
            {leaders.map(({ club, player, figure }) => (
              <li key={`${club} ${player}`} class={club === season.club ? "own" : ""}>
                <span class="club-team" title={fullName(teams[club])}>
                  <Crest team={teams[club]} />
                  <bdi>{batterOf(teams[club], player).name}</bdi>
                  <small class="muted">{teams[club].short}</small>
                </span>
                <b>{figure}</b>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </div>
  );
}

export function Roster({ season, totals }: Props): JSX.Element {
  if (!totals[season.club]) return <p class="muted">Your team has played none of these games.</p>;
  const team = teamsOf(season)[season.club];
  const own = <C extends Craft>(craft: C) => linesOf({ [season.club]: totals[season.club] }, craft);
  const name = ({ player }: { player: number }) => <bdi>{batterOf(team, player).name}</bdi>;
  const batters = own("batting").filter(({ line }) => line.plateAppearances > 0);
  return (
    <div class="club-grid season-wide">
      <Table title="Batting" rows={batters} columns={BATTING} heading={name} />
      <Table title="Pitching" rows={own("pitching")} columns={PITCHING} heading={name} />
    </div>
  );
}

/** Shows one of the above for the regular season or the post-season, whichever have begun. */
export function ByStage(
  { season, View }: { season: Season; View(props: Props): JSX.Element },
): JSX.Element {
  const stages = (["regular", "post"] as const)
    .filter((stage) => Object.keys(season.totals[stage]).length > 0);
  const [picked, pick] = useState<keyof Season["totals"]>();
  const stage = picked ?? stages[0];
  if (!stage) return <p class="muted">Figures appear after the first game.</p>;
  return (
    <>
      {stages.length > 1 && (
        <Picker
          label="Figures for the"
          choices={stages}
          value={stage}
          onPick={pick}
          show={(choice) => choice === "post" ? "Post-season" : "Regular season"}
        />
      )}
      <View season={season} totals={season.totals[stage]} />
    </>
  );
}
