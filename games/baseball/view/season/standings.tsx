import type { JSX } from "preact";
import { QUALIFIERS } from "../../rules/season/bracket.ts";
import { thousandths } from "../../rules/season/leaders.ts";
import { DIVISIONS } from "../../rules/season/schedule.ts";
import { type Season, teamsOf } from "../../rules/season/season.ts";
import { type Standing, standings } from "../../rules/season/standings.ts";
import { TeamName } from "../clubhouse/parts.tsx";
import { type Column, Table } from "./table.tsx";

function columnsFor(leader: Standing): Column<Standing>[] {
  return [
    ["W", "Wins", ({ wins }) => wins],
    ["L", "Losses", ({ losses }) => losses],
    ["Pct", "Share won", ({ wins, losses }) => thousandths(wins / Math.max(wins + losses, 1))],
    // Every club has played as many games as any other.
    ["GB", "Games behind", ({ wins }) => leader.wins - wins || "–"],
    ["Diff", "Run difference", ({ difference }) => `${difference > 0 ? "+" : ""}${difference}`],
    [
      "Strk",
      "Streak",
      ({ streak }) => streak ? `${streak > 0 ? "W" : "L"}${Math.abs(streak)}` : "–",
    ],
  ];
}

export function Standings({ season }: { season: Season }): JSX.Element {
  const teams = teamsOf(season);
  return (
    <>
      <div class="club-grid season-wide">
        {standings(season).map((table, division) => (
          <Table
            key={division}
            title={DIVISIONS[division].name}
            rows={table}
            columns={columnsFor(table[0])}
            heading={({ club }) => <TeamName team={teams[club]} />}
            classOf={({ club }, place) =>
              `${club === season.club ? "own" : ""} ${place === QUALIFIERS ? "cut" : ""}`}
          />
        ))}
      </div>
      <p class="muted">
        The three above the line go on. Second and third are the wild cards, and play each other
        first.
      </p>
    </>
  );
}
