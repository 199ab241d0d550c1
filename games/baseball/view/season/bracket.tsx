import type { JSX } from "preact";
import { ROUNDS, seedsOf, winnerOf, winsIn } from "../../rules/season/bracket.ts";
import { DIVISIONS } from "../../rules/season/schedule.ts";
import { type Season, type Series, teamsOf } from "../../rules/season/season.ts";
import { TeamName } from "../clubhouse/parts.tsx";

interface SlotProps {
  season: Season;
  title: string;
  /** Undefined until the round is drawn. */
  series?: Series;
  /** Who is known to be coming, or where they will come from. */
  awaited: (number | string)[];
}

function Slot({ season, title, series, awaited }: SlotProps): JSX.Element {
  const winner = series ? winnerOf(series) : null;
  return (
    <div class="card season-series">
      <p class="club-label">{title}</p>
      {(series?.clubs ?? awaited).map((club, place) =>
        typeof club === "string" ? <div key={club} class="muted">{club}</div> : (
          <div
            key={club}
            class={`${club === season.club ? "own" : ""} ${(winner ?? club) === club ? "" : "out"}`}
          >
            <TeamName team={teamsOf(season)[club]} />
            {series?.games.map((runs, game) => (
              <small key={game} class={runs[place] > runs[1 - place] ? "won" : "muted"}>
                {runs[place]}
              </small>
            ))}
            {series && <b>{winsIn(series)[place]}</b>}
          </div>
        )
      )}
    </div>
  );
}

/** Before the post-season, it shows how the places stand. */
export function Bracket({ season }: { season: Season }): JSX.Element {
  const seeds = seedsOf(season);
  const titles = DIVISIONS.map(({ name }) => `${name} Division`);
  const slots = [
    seeds.map(([, ...wildCards], at) => ({ title: titles[at], awaited: wildCards })),
    seeds.map(([first], at) => ({ title: titles[at], awaited: [first, "Wild-card winner"] })),
    [{ title: "For the title", awaited: DIVISIONS.map(({ name }) => `${name} winner`) }],
  ];
  return (
    <>
      {season.series.length === 0 && <p class="muted">If the season ended today:</p>}
      <div class="season-bracket">
        {ROUNDS.map(({ name, hosts }, round) => (
          <section key={name}>
            <h3>
              {name} <small class="muted">best of {hosts.length}</small>
            </h3>
            <div>
              {slots[round].map((slot, index) => (
                <Slot
                  key={index}
                  season={season}
                  series={season.series.filter((series) => series.round === round)[index]}
                  {...slot}
                />
              ))}
            </div>
          </section>
        ))}
      </div>
    </>
  );
}
