import { Waiting } from "fieldhouse/view";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fixtureFor, isRegularSeason } from "../../rules/season/calendar.ts";
import type { SeasonView } from "../../rules/season/clubhouse.ts";
import { type Season, teamsOf } from "../../rules/season/season.ts";
import { asked, send } from "../clubhouse/calls.ts";
import { DeleteButton, fullName, Picker, Subpage } from "../clubhouse/parts.tsx";
import { Scorecard } from "../clubhouse/scorecard.tsx";
import { Crest } from "../hud/crest.tsx";
import { Bracket } from "./bracket.tsx";
import { ByStage, Leaders, Roster } from "./players.tsx";
import { Schedule } from "./schedule.tsx";
import "./season.css";
import { Standings } from "./standings.tsx";
import { Today } from "./today.tsx";
import { type Skipper, useSeason } from "./use-season.ts";
import { describeProgress, describeTerms } from "./wording.ts";

type Props = SeasonView & { skipper: Skipper };

const TABS = ["standings", "schedule", "bracket", "leaders", "team"] as const;
type Tab = typeof TABS[number];

function LatestGame({ season }: { season: Season }): JSX.Element | null {
  if (!season.latest) return null;
  const { clubs, book } = season.latest;
  const fixture = fixtureFor(season, { clubs, series: null });
  const side = clubs.indexOf(season.club);
  const [own, other] = [book.clubs[side].runs, book.clubs[1 - side].runs];
  return (
    <section class="card club-stack season-latest">
      <p class="club-label">Last game</p>
      <h2 class={own > other ? "won" : "lost"}>
        {own > other ? "Beat" : "Lost to"} the <bdi>{fixture.teams[1 - side].name}</bdi>{" "}
        {own}–{other}
      </h2>
      <Scorecard fixture={fixture} book={book} />
    </section>
  );
}

function TabContent({ tab, season, skipper }: Props & { tab: Tab }): JSX.Element {
  switch (tab) {
    case "standings":
      return <Standings season={season} />;
    case "schedule":
      return <Schedule season={season} skipper={skipper} />;
    case "bracket":
      return <Bracket season={season} />;
    case "leaders":
      return <ByStage season={season} View={Leaders} />;
    case "team":
      return <ByStage season={season} View={Roster} />;
  }
}

function Overview(props: Props): JSX.Element {
  const { season } = props;
  const team = teamsOf(season)[season.club];
  const [picked, pick] = useState<Tab>();
  const tab = picked ?? (isRegularSeason(season) ? "standings" : "bracket");
  const tabs = season.format === "wildCard" ? TABS.slice(TABS.indexOf("bracket")) : TABS;
  return (
    <>
      <header class="club-title">
        <Crest team={team} />
        <div>
          <h1>
            <bdi>{fullName(team)}</bdi>
          </h1>
          <p>{describeProgress(season)}</p>
          <p class="muted">{describeTerms(season)}</p>
        </div>
      </header>
      <div class="season-top">
        <Today {...props} />
        <LatestGame season={season} />
      </div>
      <Picker class="tabs" label="Show" choices={tabs} value={tab} onPick={pick} />
      <TabContent {...props} tab={tab} />
      <DeleteButton what="season" work={() => send("DELETE", `seasons/${season.id}`)} />
    </>
  );
}

export function SeasonPage(): JSX.Element {
  const answer = useSeason(asked("id") || "none");
  const { value, skipper } = answer;
  return (
    <Subpage>
      {value ? <Overview {...value} skipper={skipper} /> : <Waiting answer={answer} />}
    </Subpage>
  );
}
